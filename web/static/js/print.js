// The button may be swapped in later, so the document listens.
document.addEventListener("click", (event) => {
  if (event.target.closest("#print")) print();
});
