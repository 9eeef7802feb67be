import Swiper from "swiper/bundle";
import "swiper/css/bundle";

const slide = (city) => `<div class="swiper-slide" style="padding: 60px; box-sizing: border-box"><h2>${city}</h2>
  <button onclick="keep('booked', '${city}'); said.textContent = 'Booked'">Book ${city}</button></div>`;
root.innerHTML = `<div class="swiper" style="width: 600px"><div class="swiper-wrapper">${["Lima", "Oslo", "Paris", "Quito"].map(slide).join("")}</div>
  <div class="swiper-button-prev"></div><div class="swiper-button-next"></div></div><button>Subscribe</button><p id="said"></p>`;
new Swiper(".swiper", {
  loop: scene !== "still",
  autoplay: scene !== "still" && { delay: 900 },
  navigation: { nextEl: ".swiper-button-next", prevEl: ".swiper-button-prev" },
});
