// The only script of page.html, the empty document in which the shell shows each page.

if (window.frameElement) window.frameElement.dispatchEvent(new Event("empty"));
else location.replace("./");
