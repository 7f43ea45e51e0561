// A question that depends on an earlier answer appears once that answer calls for it.

const form = document.getElementById("call");

function showWhatIsDue() {
  const answers = new FormData(form);
  // An answer that this form does not ask for cannot hold a question back.
  const anyBut = (names, unwanted) =>
    names.split(" ").some((name) => !form.elements[name] || ![null, "", unwanted].includes(answers.get(name)));
  for (const line of form.querySelectorAll("[data-after], [data-instead-of]")) {
    const { after, insteadOf } = line.dataset;
    const due = insteadOf ? anyBut(insteadOf, "yes") : anyBut(after, "no");
    // What has been noted is sent, so it stays in sight.
    const noted = [...line.querySelectorAll("[name]")].some(({ name }) => answers.get(name));
    line.hidden = !due && !noted;
    line.classList.toggle("due", due);
  }
}

form.addEventListener("input", showWhatIsDue);
addEventListener("pageshow", showWhatIsDue);
showWhatIsDue();
