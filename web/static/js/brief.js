// Filling in the place from the device's location or from the map.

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
