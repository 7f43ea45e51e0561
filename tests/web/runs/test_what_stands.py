"""Going ahead while something of the kind stands takes a tick of its own."""

import re


def test_a_second_order_needs_the_tick(stage, client):
    first = stage.finish()
    plan = stage.plan(details={"items": ["2 x Margarita"]})
    page = client.get(f"/plans/{plan.token}").text
    assert f'href="/runs/{first}"' in page
    assert stage.muster.run(first).winner.name in page.partition("like this already")[2]
    refused = client.submit(f"/plans/{plan.token}", follow_redirects=False)
    assert (refused.status_code, stage.muster.planner.run_started_by(plan.token)) == (400, None)
    assert "Tick the box" in refused.text
    tick = re.search(r'<input type="checkbox" value="(\w+)"[^>]*name="despite"', page)[1]
    assert (
        client.submit(f"/plans/{plan.token}", {"despite": tick}, follow_redirects=False).status_code
        == 303
    )
    assert stage.muster.planner.run_started_by(plan.token)


def test_a_first_order_needs_none(stage, client):
    plan = stage.plan()
    assert 'name="despite"' not in client.get(f"/plans/{plan.token}").text
    assert client.submit(f"/plans/{plan.token}", follow_redirects=False).status_code == 303
