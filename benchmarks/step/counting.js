{
  let left = Number(new URLSearchParams(location.search).get("clicks"));
  const count = (event) => {
    if (event.target.closest(SELECTOR) && --left === 0) navigator.sendBeacon("/counted");
  };
  addEventListener("click", count, true);
}
