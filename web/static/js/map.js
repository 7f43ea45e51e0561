// Brings folium's map to life. templates/parts/map.html says how markers follow their rows.
// Leaflet reads a string as HTML, so every word reaches it as an element's text.

const FIRST_IN_VIEW = 8;
const CRAMPED_PX = 250; // A map less high than this closes in on its pins alone.
const MOST_PINS = 99; // Later picks are coloured dots: thousands of pins would make every tick slow.

export function adopt(map, points, options) {
  const frame = map.getContainer().parentElement;
  map.getPane("mapPane").setAttribute("aria-hidden", "true");
  map.getRenderer(L.polyline([])).options.tolerance = 8; // Fingers are wider than dots.
  L.control.zoom({ zoomInTitle: options.words.zoomIn, zoomOutTitle: options.words.zoomOut }).addTo(map);

  const markers = new Markers(map, frame, points, options.rowless);
  const wanted = [...markers.worthSeeing(), ...(options.home ? [options.home] : [])];
  if (wanted.length > 1) {
    const clearOfZoomButtons = { paddingTopLeft: [72, 32], paddingBottomRight: [32, 44] };
    map.fitBounds(wanted, { ...clearOfZoomButtons, maxZoom: 17, animate: false });
  } else if (options.home && !("placing" in frame.dataset)) {
    map.fitBounds(L.latLng(options.home).toBounds(options.rings.at(-1)[0] * 2), { animate: false });
  }
  drawGround(map, frame, options);
  drawHome(map, frame, options);
}

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function pin(position, content, options = {}) {
  const icon = L.divIcon({ html: content, className: "", iconSize: [0, 0] });
  return L.marker(position, { icon, keyboard: false, ...options });
}

// Near an edge the tip slides sideways, or flips to below its marker.
function keepInside(tip, frame) {
  tip.style.translate = "";
  const [own, room] = [tip, frame].map((each) => each.getBoundingClientRect());
  const sideways = Math.max(room.left + 6 - own.left, 0) + Math.min(room.right - 6 - own.right, 0);
  tip.style.translate = `${sideways}px ${own.top < room.top ? own.height + 40 : 0}px`;
}

// Tiles if there are any; else streets if there are any; else rings, to give a sense of distance.
function drawGround(map, frame, { home, rings, tileUrl, streetsUrl }) {
  const pane = map.createPane("ground");
  pane.style.zIndex = 150; // Below the tiles, so that it shows only where they fail.
  const ground = { renderer: L.svg({ pane: "ground", padding: 1 }), interactive: false };
  const above = { renderer: L.svg({ pane: "tilePane", padding: 1 }), interactive: false };
  const ring = ([radius, label], options) => {
    L.circle(home, { ...options, radius, className: "map-ring" }).addTo(map);
    const north = L.latLng(home).toBounds(radius * 2).getNorth();
    pin([north, home[1]], element("span", "map-distance", label), { interactive: false, pane: "shadowPane" }).addTo(map);
  };

  async function withoutTiles() {
    const reply = await fetch(streetsUrl).catch(() => null);
    const streets = reply?.ok ? await reply.json().catch(() => []) : [];
    for (const className of streets.length ? ["map-kerb", "map-street"] : []) {
      L.polyline(streets, { ...ground, className }).addTo(map);
    }
    if (!streets.length) rings.slice(0, -1).forEach((each) => ring(each, ground));
  }

  const scale = () => frame.style.setProperty("--street", `${Math.min(1.5 ** (map.getZoom() - 12), 10)}px`);
  map.on("zoomend", scale);
  scale();
  const tiles = tileUrl && L.tileLayer(tileUrl, { maxZoom: 19, referrerPolicy: "origin" }).addTo(map);
  if (!tiles) map.setMinZoom(8).setMaxZoom(18);
  // The note goes again when a whole view has loaded without a failure.
  const note = frame.querySelector(".map-note");
  let failed = false;
  if (tiles) {
    tiles.on({
      loading: () => (failed = false),
      tileerror: () => (failed = true),
      load: () => (note.hidden = !failed),
    });
  }
  if (!home) return;
  if (!("placing" in frame.dataset)) ring(rings.at(-1), above);
  if (tiles) tiles.once("tileerror", withoutTiles);
  else withoutTiles();
}

function drawHome(map, frame, { home, icons, words }) {
  const house = element("span", "map-home");
  house.title = words.home;
  house.innerHTML = '<svg class="icon"><use/></svg>';
  house.querySelector("use").setAttribute("href", `${icons}#home`);
  const marker = pin(home ?? map.getCenter(), house, { zIndexOffset: -500 });
  if (home) marker.addTo(map);

  function move(position) {
    if (!("placing" in frame.dataset)) return;
    marker.setLatLng(position).addTo(map);
    const { lat, lng } = position.wrap();
    frame.dispatchEvent(new CustomEvent("pin-moved", { detail: `${lat.toFixed(5)},${lng.toFixed(5)}` }));
  }

  map.on("click", (event) => move(event.latlng));
  map.getContainer().addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target === event.currentTarget) move(map.getCenter());
  });
}

// Stands for the row of a business that the page does not list at the moment.
function standIn(marker, name, letter, unlikely) {
  const state = { p: "picked", i: "idle", e: "excluded" }[letter];
  return { dataset: { marker, name, state, ...(unlikely && { unlikely: "" }) }, hidden: false };
}

// Every business is a dot on a canvas, which copes with thousands. Those that matter get a pin.
class Markers {
  #byId = new Map();
  #tooltip = L.tooltip({ direction: "top", offset: [0, -14], opacity: 1, className: "map-tip" });
  #told = null;
  #due = false;

  constructor(map, frame, points, rowless) {
    this.map = map;
    this.frame = frame;
    const [group] = points.getLayers();
    const ids = group.feature.properties.ids.map(decodeURIComponent);
    const unlikely = new Set(rowless?.unlikely);
    group.getLayers().forEach((dot, index) => {
      const marker = { dot, position: dot.getLatLng(), pin: null, row: null, look: null };
      if (rowless) marker.standIn = standIn(ids[index], rowless.names[index], rowless.states[index], unlikely.has(index));
      this.#byId.set(ids[index], marker);
      this.#listen(dot, marker);
    });
    this.#follow();
    this.#watchRows();
  }

  worthSeeing() {
    const all = [...this.#byId.values()];
    const open = all.filter(({ row }) => row?.dataset.state !== "excluded");
    const pinned = all.filter((each) => each.pin);
    const isCramped = pinned.length && this.frame.clientHeight < CRAMPED_PX;
    const first = isCramped ? [] : (open.length ? open : all).slice(0, FIRST_IN_VIEW);
    return [...first, ...pinned].map((each) => each.position);
  }

  #watchRows() {
    const soon = () => {
      if (!this.#due) requestAnimationFrame(() => this.#follow());
      this.#due = true;
    };
    new MutationObserver((changes) => {
      if (changes.some(({ target }) => !this.frame.contains(target))) soon();
    }).observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["data-state", "data-number", "data-note", "hidden"],
    });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", soon);

    const markerOf = ({ target }) => this.#byId.get(target.closest?.("[data-marker]")?.dataset.marker);
    for (const type of ["mouseover", "focusin"]) {
      document.addEventListener(type, (event) => {
        if (!this.frame.contains(event.target)) this.#tell(markerOf(event));
      });
    }
    document.addEventListener("change", (event) => {
      const marker = markerOf(event);
      if (marker) this.map.panInside(marker.position, { padding: [60, 60] });
    });
  }

  #follow() {
    this.#due = false;
    const style = getComputedStyle(this.frame);
    const [action, accent, edge, card] = ["action", "accent", "edge", "card"].map((name) =>
      style.getPropertyValue(`--${name}`),
    );
    const solid = { radius: 7, weight: 2, color: card, fill: true, fillOpacity: 1 };
    const dots = {
      idle: { ...solid, fillColor: action },
      picked: { ...solid, fillColor: accent },
      unlikely: { ...solid, radius: 3, weight: 0, fillColor: edge, fillOpacity: 0.55 },
      excluded: { ...solid, radius: 3, weight: 1, color: edge, fillColor: card },
    };
    const rows = new Map([...document.querySelectorAll("[data-marker]")].map((row) => [row.dataset.marker, row]));
    for (const [id, marker] of this.#byId) {
      // What a row last said outlasts the row.
      if (marker.standIn && rows.has(id)) marker.standIn.dataset.state = rows.get(id).dataset.state;
      const row = rows.get(id) ?? marker.standIn;
      if (!row) continue;
      marker.row = row;
      const { state, number = "" } = row.dataset;
      const dot = number && number <= MOST_PINS ? null : dots[state === "idle" && "unlikely" in row.dataset ? "unlikely" : state];
      const look = [state, dot ? row.hidden : number, card].join();
      if (look !== marker.look) this.#restyle(marker, dot);
      marker.look = look;
    }
    this.#tell(this.#told);
  }

  #restyle(marker, dotStyle) {
    const { state, number = "" } = marker.row.dataset;
    marker.pin?.remove();
    marker.pin = null;
    if (dotStyle && !marker.row.hidden) {
      marker.dot.setStyle(dotStyle).addTo(this.map);
      if (state === "excluded" || "unlikely" in marker.row.dataset) marker.dot.bringToBack();
      return;
    }
    marker.dot.remove();
    if (dotStyle) return;
    const face = element("span", "map-pin", number);
    Object.assign(face.dataset, { pin: marker.row.dataset.marker, look: state });
    const zIndexOffset = ["calling", "good"].includes(state) ? 2000 : 1000 - Math.min(number * 30, 900);
    marker.pin = pin(marker.position, face, { zIndexOffset, riseOnHover: true }).addTo(this.map);
    this.#listen(marker.pin, marker);
  }

  #listen(layer, marker) {
    layer.on({
      mouseover: () => this.#tell(marker),
      mouseout: () => this.#tell(null),
      click: (event) => {
        if ("placing" in this.frame.dataset || !marker.row) return;
        L.DomEvent.stopPropagation(event);
        this.#tell(marker);
        if (marker.row === marker.standIn) {
          this.frame.dispatchEvent(new CustomEvent("rowless-click", { detail: marker.row.dataset }));
          return;
        }
        const unopposed = marker.row.dispatchEvent(new Event("marker-click", { bubbles: true, cancelable: true }));
        if (unopposed) marker.row.scrollIntoView({ block: "nearest" });
      },
    });
  }

  #tell(marker) {
    this.#told = marker;
    if (!marker?.row) {
      this.#tooltip.remove();
      return;
    }
    const { name, note = "" } = marker.row.dataset;
    const content = element("div", "");
    content.append(element("strong", "", name), element("span", "", note));
    this.#tooltip.setLatLng(marker.position).setContent(content).addTo(this.map);
    if (this.map.getBounds().contains(marker.position)) keepInside(this.#tooltip.getElement(), this.frame);
  }
}
