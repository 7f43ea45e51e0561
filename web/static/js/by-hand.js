// The page for one call. What is typed goes to Muster at once, and stays in this browser until it
// has arrived.

const form = document.getElementById("call");
// A control named "action" hides the form's own property.
const address = form.getAttribute("action");
const controls = () => [...form.querySelectorAll("input:not([type=hidden])")];
const isTicked = ({ type }) => type === "radio" || type === "checkbox";

// A question that depends on an earlier answer appears once that answer calls for it.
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

const UNSENT = `muster.unsent ${address} ${form.elements.version.value}`;
const PATIENCE_MS = 8000;
const RETRY_MS = 3000;
const PAUSE_MS = 250;
let timer = null;
// Counts changes and requests. Only the reply to the latest may touch the page.
let latest = 0;
let dialled = false;

// A browser may forbid storage, and the form still has to work.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function changed() {
  const values = controls().map((each) => (isTicked(each) ? each.checked : each.value));
  stored((storage) => storage.setItem(UNSENT, JSON.stringify(values)));
  latest += 1;
  showWhatIsDue();
  sendIn(PAUSE_MS);
}

function restoreUnsent() {
  const values = stored((storage) => JSON.parse(storage.getItem(UNSENT)));
  if (values?.length !== controls().length) return;
  controls().forEach((each, index) => {
    each[isTicked(each) ? "checked" : "value"] = values[index];
    if (values[index]) each.closest("details")?.setAttribute("open", "");
  });
  changed();
}

function sendIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(send, milliseconds);
}

function showConnection(connected) {
  const bothEndings = document.getElementById("offline-ending")?.content.cloneNode(true);
  if (!connected && bothEndings && !form.classList.contains("offline")) {
    document.getElementById("ending").replaceChildren(bothEndings);
  }
  form.classList.toggle("offline", !connected);
  document.querySelector("#no-connection > div").hidden = connected;
  if (connected) document.querySelector("#no-connection .not-saved").hidden = true;
  else sendIn(RETRY_MS);
}

// Whether Muster is there. A refusal shows that it is, and is explained when the form is sent.
async function send({ showVerdict = true } = {}) {
  clearTimeout(timer);
  const sent = ++latest;
  const body = new URLSearchParams(new FormData(form));
  if (dialled) body.set("dialled", "yes");
  // As for htmx, a sign-in that has expired is answered with a request to reload.
  const headers = { "HX-Request": "true" };
  const options = { method: "POST", body, headers, signal: AbortSignal.timeout?.(PATIENCE_MS) };
  const reply = await fetch(`${address}/check`, options).catch(() => null);
  const verdict = reply?.status === 200 ? await reply.text().catch(() => null) : null;
  const connected = reply !== null && reply.status < 500;
  if (sent !== latest) return connected;
  showConnection(connected);
  if (verdict !== null) {
    stored((storage) => storage.removeItem(UNSENT));
    if (showVerdict) replaceVerdict(verdict);
  } else if (showVerdict && reply?.headers.has("HX-Refresh")) {
    location.reload();
  }
  return connected;
}

// The buttons are replaced only if they differ, since that would swallow a tap under way.
function replaceVerdict(html) {
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  for (const part of fresh.children) {
    const shown = document.getElementById(part.id);
    if (!shown.isEqualNode(part)) shown.replaceChildren(...part.cloneNode(true).childNodes);
  }
}

// Without a connection, sending the form would leave the person on the browser's error page.
let cleared = false;

form.addEventListener("submit", async (event) => {
  if (cleared) return;
  event.preventDefault();
  const button = event.submitter;
  button?.classList.add("busy");
  cleared = await send({ showVerdict: false });
  button?.classList.remove("busy");
  document.querySelector("#no-connection .not-saved").hidden = cleared;
  if (cleared && button?.isConnected !== false) form.requestSubmit(button);
  cleared = false;
});

// A second tap takes an answer back, which a radio button does not otherwise allow.
const chosen = new Map();
const noteChosen = () => new FormData(form).forEach((value, name) => chosen.set(name, value));

form.addEventListener("click", ({ target }) => {
  if (target.closest("a[href^='tel:']")) {
    dialled = true;
    send();
  } else if (target.type === "radio" && chosen.get(target.name) === target.value) {
    target.checked = false;
    chosen.delete(target.name);
    changed();
  }
});

form.addEventListener("input", () => {
  noteChosen();
  changed();
});
addEventListener("offline", () => showConnection(false));
addEventListener("online", () => send());
addEventListener("pageshow", () => {
  noteChosen();
  showWhatIsDue();
});
restoreUnsent();
showWhatIsDue();
