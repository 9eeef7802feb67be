() => ({
  taken: new Promise((resolve) => {
    const once = { once: true, capture: true };
    const time = ({ timeStamp }) =>
      document.getElementById("picture").addEventListener("load", () => resolve(performance.now() - timeStamp), once);
    addEventListener("click", time, once);
  }),
});
