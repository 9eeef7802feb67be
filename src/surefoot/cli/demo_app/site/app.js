const byId = (id) => document.getElementById(id);
const form = byId("booking").querySelector("form");
let row;

byId("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  const { email, password } = event.target.elements;
  const known = email.value === "hiker@example.com" && password.value === "switchback-42";
  byId("refusal").hidden = byId("sign-in").hidden = known;
  byId("trails").hidden = !known;
  byId("who").textContent = known ? `Signed in as ${email.value}` : "";
});

byId("trails").addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  row = target.closest("tr");
  byId("booking-title").textContent = row.cells[0].textContent;
  form.reset();
  byId("booking").showModal();
});

form.addEventListener("submit", ({ submitter }) => {
  if (submitter.value !== "save") return;
  const guide = form.guide.checked ? "with a guide" : "on your own";
  byId("booked").textContent = `${row.cells[0].textContent} is booked for ${form.day.value}, ${guide}.`;
  byId("booked").hidden = false;
  row.cells[3].textContent -= 1;
  row.cells[4].textContent = "Booked";
});
