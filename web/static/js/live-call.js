// A call's own page. run.js keeps it up to date and reads the captions out; this does the rest.

const byId = (id) => document.getElementById(id);
const box = () => byId("field-words");
const shownCall = () => byId("say").elements.call.value;

// Words that were begun for one business must not be said to the next, so a draft keeps its call.
const DRAFT = "muster.words";
const draft = () => JSON.parse(sessionStorage.getItem(DRAFT));

function keepDraft(call = draft()?.call ?? shownCall()) {
  const kept = { path: location.pathname, call, words: box().value };
  if (kept.words) sessionStorage.setItem(DRAFT, JSON.stringify(kept));
  else sessionStorage.removeItem(DRAFT);
}

function restoreDraft() {
  if (draft()?.path === location.pathname) box().value ||= draft().words;
  else sessionStorage.removeItem(DRAFT);
}

document.addEventListener("input", () => keepDraft());

// Sent from here, a reply interrupts neither the captions nor the typing.
let sending = false;

async function send(form) {
  const fields = new URLSearchParams(new FormData(form));
  const words = fields.get("words");
  if (words) fields.set("call", draft()?.call ?? shownCall());
  byId("refusal").textContent = "";
  const refusal = await refusalOf(form.action, fields);
  byId("refusal").textContent = refusal;
  if (words === null) return byId("your-part").focus({ preventScroll: true });
  if (!refusal && box().value.startsWith(words)) box().value = box().value.slice(words.length);
  keepDraft(shownCall());
}

async function refusalOf(url, body) {
  const offline = byId("offline").textContent.trim();
  try {
    // Without this header, the redirect to the sign-in would look like the one that follows success.
    const headers = { "HX-Request": "true" };
    const reply = await fetch(url, { method: "POST", body, headers, redirect: "manual" });
    if (reply.type === "opaqueredirect") return "";
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    return page.querySelector("#refusal, main")?.textContent.trim() || offline;
  } catch {
    return offline;
  }
}

document.addEventListener("submit", (event) => {
  if (!event.target.matches("#run [action$='/talk']")) return;
  event.preventDefault();
  if (sending) return;
  sending = true;
  send(event.target).finally(() => (sending = false));
}, true);

// Captions follow the call, unless the person has scrolled back to read.
let following = true;
let asked = null;
let replyBy = 0;

document.addEventListener("htmx:before:swap", () => {
  const { scrollTop, clientHeight, scrollHeight } = byId("captions");
  following = scrollHeight - scrollTop - clientHeight < 40;
});

function follow() {
  if (following) byId("captions").scrollTop = byId("captions").scrollHeight;
  const question = document.querySelector(".question");
  if (question) replyBy = Date.now() + 1000 * question.querySelector("[data-seconds]").dataset.seconds;
  byId("what-was-agreed")?.scrollIntoView({ block: "nearest" });
  if (question?.id === asked) return;
  asked = question?.id;
  byId("urgent").textContent = question ? byId("asked").textContent : "";
  if (!question) return;
  // The focus stays where it is: an Enter that was meant for the box must not agree to anything.
  byId("your-part").scrollIntoView({ block: "nearest" });
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
}

function countDown() {
  const seconds = document.querySelector("[data-seconds] span");
  if (seconds) seconds.textContent = Math.max(0, Math.round((replyBy - Date.now()) / 1000));
}

document.addEventListener("htmx:after:swap", follow);
setInterval(countDown, 1000);
restoreDraft();
follow();
