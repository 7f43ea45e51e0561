// Keeping what is typed, showing only the fields that apply, and filling in the place.

const form = document.getElementById("brief");

// One report at a time, so that the last change is also the last to be stored.
let unsent = false;
let sending = null;
let typedHere = false;

function send() {
  unsent = false;
  const texts = [...new FormData(form)].filter(([, value]) => typeof value === "string");
  const body = new URLSearchParams(texts);
  // A browser lets only a small request outlive its page.
  const keepalive = body.toString().length < 30_000;
  return fetch(form.dataset.keep, { method: "POST", body, keepalive }).catch(() => {});
}

function keep() {
  unsent = typedHere = true;
  sending ??= (async () => {
    while (unsent) await send();
    sending = null;
  })();
}

for (const leaving of ["beforeunload", "pagehide"]) addEventListener(leaving, () => unsent && send());

// A report that arrived after the form would overwrite what the form has just changed.
form.addEventListener("submit", (event) => {
  unsent = false;
  if (!sending) return;
  event.preventDefault();
  sending.then(() => setTimeout(() => form.requestSubmit(event.submitter)));
});

// After Back the browser puts in what it remembers, and the draft may have changed since.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
  else if (!typedHere && performance.getEntriesByType("navigation")[0]?.type === "back_forward") form.reset();
  showWhatApplies();
});

function valueOf(name) {
  return new FormData(form).getAll(name).at(-1)?.trim() ?? "";
}

function showWhatApplies() {
  for (const part of form.querySelectorAll("[data-needs]")) {
    const value = valueOf(part.dataset.needs);
    const applies = part.dataset.on ? part.dataset.on.split(" ").includes(value) : value !== "";
    part.hidden = !applies;
    part.classList.add("decided");
  }
}

form.addEventListener("input", (event) => {
  // While the page loads, the browser's own filling in counts as input too.
  if (document.readyState === "complete" || event.target === document.activeElement) keep();
  showWhatApplies();
  const name = CSS.escape(event.target.name);
  const fold = form.querySelector(`[data-opens-with~="${name}"]`);
  if (fold && valueOf(event.target.name)) fold.open = true;
});
showWhatApplies();

const where = document.getElementById("where");
const status = where.querySelector("[role=status]");
const say = (what) => (status.textContent = status.dataset[what]);

function fill(coordinates, what) {
  document.getElementById("field-near").value = coordinates;
  keep();
  say(what);
}

document.getElementById("locate")?.addEventListener("click", () => {
  say("locating");
  navigator.geolocation.getCurrentPosition(
    ({ coords }) => fill(`${coords.latitude.toFixed(5)},${coords.longitude.toFixed(5)}`, "located"),
    () => say("notLocated"),
    { timeout: 20_000, maximumAge: 60_000 },
  );
});

const map = where.querySelector(".map");
map?.addEventListener("pin-moved", (event) => fill(event.detail, "placed"));
map?.scrollIntoView({ block: "center" });
