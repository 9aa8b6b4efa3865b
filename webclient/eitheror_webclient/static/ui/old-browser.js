// A classic script, so that any browser can run it. The unit `dvh` came with Safari 15.4, Chrome 108 and Firefox 101,
// which have all else that the pages need.
if (!("CSS" in window && CSS.supports("height", "1dvh"))) {
  document.getElementsByClassName("too-old")[0].removeAttribute("hidden");
  window.stop();
}
