// Showing only the fields that apply, and filling in the place from the device or the map.

const form = document.getElementById("brief");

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
  showWhatApplies();
  const name = CSS.escape(event.target.name);
  const fold = form.querySelector(`[data-opens-with~="${name}"]`);
  if (fold && valueOf(event.target.name)) fold.open = true;
});
window.addEventListener("pageshow", showWhatApplies);
showWhatApplies();

const where = document.getElementById("where");
const status = where.querySelector("[role=status]");
const say = (what) => (status.textContent = status.dataset[what]);

function fill(coordinates, what) {
  document.getElementById("field-near").value = coordinates;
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
