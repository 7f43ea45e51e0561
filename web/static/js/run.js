// The run's page. htmx keeps #run up to date; this keeps the person's place and tells them the news.

const run = () => document.getElementById("run");
const titleSuffix = document.title.slice(document.title.lastIndexOf(" – "));

// What each row last said, so that a screen reader hears a change once and nothing twice.
const said = new Map();

function unsaid() {
  const items = [...run().querySelectorAll("[data-news]")].map((row) => [row.id, row.dataset.news]);
  // "Ringing so-and-so" would repeat its row. Only the end, or a halt, is news of its own.
  items.push(["run", "atRest" in run().dataset ? run().dataset.headline : ""]);
  const fresh = items.filter(([id, text]) => said.get(id) !== text);
  for (const [id, text] of fresh) said.set(id, text);
  return new Map(fresh.filter(([, text]) => text));
}

function tell() {
  const news = unsaid();
  for (const text of news.values()) {
    document.getElementById("news").append(Object.assign(document.createElement("p"), { textContent: text }));
  }
  document.title = run().dataset.headline + titleSuffix;
  if (news.has("run")) notify(news.get("run"));
}

function notify(text) {
  if (window.Notification?.permission !== "granted") return;
  try {
    new Notification(text, { body: document.querySelector("h1").textContent, tag: location.pathname });
  } catch {
    // Android allows notifications from a service worker only. The title still tells.
  }
}

function offerToNotify() {
  const mayAsk = window.Notification?.permission === "default";
  document.documentElement.toggleAttribute("data-may-ask-to-notify", mayAsk);
}

// The server knows nothing of what is open or focused, and a row may move to another section.
let place = null;

document.addEventListener("htmx:before:swap", () => {
  const focused = run().contains(document.activeElement) ? document.activeElement : null;
  place = { focused, open: [...run().querySelectorAll("details[open]")].map((each) => each.id) };
});

window.htmx?.registerExtension("run", {
  htmx_before_morph_node: (_, { newNode }) => !newNode.hasAttribute("data-unchanged"),
  htmx_before_morph_attr: (_, { attrName }) => attrName !== "open",
});

document.addEventListener("htmx:after:swap", () => {
  for (const id of place.open) document.getElementById(id)?.setAttribute("open", "");
  if (place.focused && document.activeElement === document.body) {
    const heir = document.getElementById(place.focused.id) ?? document.getElementById("headline");
    heir.focus({ preventScroll: true });
  }
  tell();
});

// A page that has lost the server must not look as if nothing were happening.
let failures = 0;

document.addEventListener("htmx:finally:request", ({ detail }) => {
  failures = detail.ctx.response?.status < 400 ? 0 : failures + 1;
  document.querySelector("#offline > div").hidden = failures < 2;
});

document.addEventListener("click", (event) => {
  if (event.target.closest("#notify")) Notification.requestPermission().then(offerToNotify);
});

unsaid();
offerToNotify();
