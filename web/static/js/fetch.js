// Follows a fetch without reloading the page, which would reset a screen reader.

const bar = document.querySelector("progress");

async function follow() {
  const reply = await fetch(location.href, { redirect: "manual" }).catch(() => null);
  if (reply) {
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const now = page.querySelector("progress");
    if (!now) return location.replace(location.href); // It has ended, one way or the other.
    if (now.value) bar.value = now.value;
  }
  setTimeout(follow, 1000);
}

setTimeout(follow, 300);
