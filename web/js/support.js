// Tells a browser that is too old, in a syntax that it can still read. The newest things that the
// client needs are `:has()` and `color-mix()`, and a browser with both has the rest.
(function () {
  const supports = window.CSS && CSS.supports;
  if (
    supports &&
    supports("selector(:has(a))") &&
    supports("color", "color-mix(in srgb, red, red)")
  )
    return;
  document.documentElement.setAttribute("data-too-old", "");
  document.addEventListener("DOMContentLoaded", function () {
    const title = document.createElement("h1");
    const text = document.createElement("p");
    title.textContent = "This browser is too old";
    text.textContent =
      "Ninefold needs Safari 16.2, Chrome or Edge 111, or Firefox 121, or a later version. " +
      "Update this browser, or open the link in another. On an iPhone or iPad, update the system.";
    document.body.textContent = "";
    document.body.style.cssText = "display: block; padding: 24px";
    document.body.appendChild(title);
    document.body.appendChild(text);
  });
})();
