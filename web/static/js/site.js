// What every page gains from JavaScript. None needs it.

(() => {
  const TYPING = "muster.typing";
  const typable = () =>
    document.querySelectorAll(
      "main :is(select, textarea, input:not([type=hidden], [type=password], [type=file]))",
    );

  function keepTyping() {
    const controls = [...typable()].map(({ name, value, checked }) => ({ name, value, checked }));
    sessionStorage.setItem(TYPING, JSON.stringify({ path: location.pathname, controls }));
  }

  function restoreTyping() {
    const kept = JSON.parse(sessionStorage.getItem(TYPING));
    sessionStorage.removeItem(TYPING);
    if (kept?.path !== location.pathname) return;
    typable().forEach((control, index) => {
      const was = kept.controls[index];
      if (was?.name !== control.name) return;
      if (["checkbox", "radio"].includes(control.type)) {
        if (control.value === was.value) control.checked = was.checked;
      } else if (control.value !== was.value) {
        control.value = was.value;
        unfold(control);
      }
    });
  }

  function unfold(element) {
    for (let fold = element; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  }

  // No page is cached, so Back to the answer to a form would end on the browser's error page.
  // Until it is left, a reload can still send the form again, which keeps what was typed.
  function leaveAnAddress() {
    if (!document.body.dataset.address) return;
    const address = new URL(document.body.dataset.address, location);
    address.searchParams.delete("lang");
    history.replaceState(null, "", address);
  }

  document.addEventListener("click", (event) => {
    if (event.target.closest("a[href^='/']")) leaveAnAddress();
    if (event.target.closest("a[data-keeps-typing]")) keepTyping();
    if (event.target.closest("[data-print]")) print();
    const link = event.target.closest(".error-summary a");
    const control = link && document.getElementById(decodeURIComponent(link.hash.slice(1)));
    if (control) {
      event.preventDefault();
      unfold(control);
      control.focus();
    }
  });

  document.addEventListener("submit", (event) => {
    if (!event.defaultPrevented && event.target.method === "post") {
      event.submitter?.classList.add("busy");
      leaveAnAddress();
    }
  });

  // Going back may show the page exactly as it was left.
  addEventListener("pageshow", () => {
    for (const button of document.querySelectorAll(".busy")) button.classList.remove("busy");
  });

  restoreTyping();
})();
