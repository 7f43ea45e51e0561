// Ticking, ordering and filtering without waiting for the server. The order of the rows is the
// calling order, because the form sends the ticked ones as they stand.

const form = document.getElementById("pick");
const frame = form.querySelector(".map");
const { filter, near } = form.elements;

const box = (row) => row.querySelector("[name=pick]");
const picked = () => [...form.querySelectorAll("[name=pick]:checked")].map((each) => each.closest("li"));
const fill = (wording, values) => wording.replace(/\{(\w+)\}/g, (_, name) => values[name]);

function say(id, values) {
  const status = document.getElementById(id);
  const text = values ? fill(status.dataset.wording, values) : "";
  if (status.textContent !== text) status.textContent = text;
}

// One after another, so that the last change is also the last to be stored.
let keeping = Promise.resolve();
function post(path, action) {
  const body = new URLSearchParams(new FormData(form));
  body.set("action", action);
  return fetch(form.getAttribute("action") + path, { method: "POST", body });
}

function keep(action = "") {
  keeping = keeping.then(() => post("/keep", action)).catch(() => {});
}

// For a search with more businesses than rows, where only the server can say which to show.
function reloadRows(action) {
  const replace = async () => {
    const ticks = picked().map((row) => row.dataset.marker).join();
    const page = new DOMParser().parseFromString(await (await post("", action)).text(), "text/html");
    // A tick made meanwhile is not in this answer, and replacing the rows would undo it.
    if (ticks !== picked().map((row) => row.dataset.marker).join()) return replace();
    document.getElementById("lists").replaceWith(page.getElementById("lists") ?? document.getElementById("lists"));
    for (const id of ["filtered", "count"]) {
      const [own, sent] = [document, page].map((each) => each.getElementById(id));
      if (own && sent) own.textContent = sent.textContent;
    }
  };
  keeping = keeping.then(replace).catch(() => {});
}

function arrowsFor(row) {
  const arrows = document.getElementById("arrows").content.firstElementChild.cloneNode(true);
  const values = { id: row.dataset.marker, name: row.dataset.name };
  for (const button of arrows.children) {
    button.value = fill(button.value, values);
    button.setAttribute("aria-label", fill(button.getAttribute("aria-label"), values));
  }
  return arrows;
}

function renumber() {
  for (const row of form.querySelectorAll("[data-number]")) {
    if (box(row).checked) continue;
    delete row.dataset.number;
    row.dataset.state = "idle";
    row.querySelector(".number").textContent = "";
    row.querySelector(".arrows").remove();
  }
  const rows = picked();
  rows.forEach((row, index) => {
    if (!row.dataset.number) row.querySelector(".star").after(arrowsFor(row));
    row.dataset.state = "picked";
    row.dataset.number = row.querySelector(".number").textContent = index + 1;
  });
  const later = form.elements.later_picks.value.split(" ").filter(Boolean);
  say("count", { number: rows.length + later.length });
}

function reordered(row) {
  renumber();
  say("moved", row.dataset);
  keep();
}

function step(row, button, way) {
  const rows = picked();
  const neighbour = rows[rows.indexOf(row) + (way === "up" ? -1 : 1)];
  neighbour?.[way === "up" ? "before" : "after"](row);
  button.focus();
  reordered(row);
}

function star(button, verb, id) {
  button.setAttribute("aria-pressed", verb === "star");
  button.value = `${verb === "star" ? "unstar" : "star"}:${id}`;
  keep(`${verb}:${id}`);
}

function drag(row) {
  const done = new AbortController();
  const follow = (event) => {
    const over = document.elementFromPoint(event.clientX, event.clientY)?.closest("#field-picks > li");
    if (!over || over === row) return;
    // The others move around it, because taking a touched element out of the page ends the touch.
    const { top, height } = over.getBoundingClientRect();
    const upperHalf = event.clientY < top + height / 2;
    const isAbove = () => row.compareDocumentPosition(over) & Node.DOCUMENT_POSITION_PRECEDING;
    if (upperHalf) while (isAbove()) row.after(row.previousElementSibling);
    else while (!isAbove()) row.before(row.nextElementSibling);
    renumber();
  };
  const drop = () => {
    done.abort();
    row.classList.remove("dragged");
    reordered(row);
  };
  row.classList.add("dragged");
  addEventListener("pointermove", follow, done);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, drop, done);
}

const plain = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ß", "ss");

const isPartial = () => "partial" in document.getElementById("lists").dataset;
let typing;

const unfoldExcluded = () => document.getElementById("out-of-reach")?.setAttribute("open", "");

function applyFilter() {
  if (isPartial()) {
    clearTimeout(typing);
    typing = setTimeout(() => reloadRows("filter"), 250);
    return;
  }
  const words = plain(filter.value).split(/\s+/).filter(Boolean);
  const rows = [...form.querySelectorAll("[data-marker]")];
  for (const row of rows) {
    const text = plain(`${row.dataset.name} ${row.querySelector("small").textContent} ${row.querySelector(".street")?.textContent ?? ""}`);
    row.hidden = !words.every((word) => text.includes(word));
  }
  if (words.length) unfoldExcluded();
  say("filtered", words.length && { shown: rows.filter((row) => !row.hidden).length, total: rows.length });
}

form.addEventListener("change", (event) => {
  if (event.target.type !== "checkbox") return;
  const row = event.target.closest("li");
  if (event.target.name === "again" && event.target.checked) box(row).checked = true;
  renumber();
  keep();
});

form.addEventListener("click", (event) => {
  const button = event.target.closest(".up, .down, .star");
  if (!button) return;
  event.preventDefault();
  const row = button.closest("li");
  const [verb] = button.value.split(":");
  if (button.matches(".star")) star(button, verb, row.dataset.marker);
  else step(row, button, verb);
});

// A report that arrived after the form would overwrite what the form has just changed.
let settled = false;
form.addEventListener("submit", async (event) => {
  if (settled) return;
  event.preventDefault();
  await keeping;
  setTimeout(() => {
    settled = true;
    form.requestSubmit(event.submitter);
    settled = false;
  });
});

form.addEventListener("marker-click", (event) => {
  const row = event.target;
  if (box(row)) box(row).click();
  else unfoldExcluded();
  form.querySelector(".shown")?.classList.remove("shown");
  row.classList.add("shown");
  // Where the map stands above the list, scrolling to the row would take it away.
  if (getComputedStyle(frame.parentElement).position !== "sticky") event.preventDefault();
});

frame?.addEventListener("rowless-click", ({ detail }) => {
  // Only a row can be unticked, or say why a business is excluded.
  if (detail.state !== "idle") filter.value = detail.name;
  reloadRows(detail.state === "idle" ? `tick:${detail.marker}` : "filter");
});

form.addEventListener("pointerdown", (event) => {
  if (event.button === 0 && event.target.matches(".number:not(:empty)")) drag(event.target.closest("li"));
});

filter?.addEventListener("input", applyFilter);
filter?.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
if (filter?.value && !isPartial()) applyFilter();

document.getElementById("move")?.addEventListener("click", (event) => {
  const placing = frame.toggleAttribute("data-placing");
  event.currentTarget.setAttribute("aria-pressed", placing);
  document.getElementById("move-hint").hidden = !placing;
});

frame?.addEventListener("pin-moved", (event) => {
  near.value = event.detail;
  form.requestSubmit(form.querySelector("[value=move]"));
});
