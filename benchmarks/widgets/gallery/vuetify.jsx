// Vuetify reads `process.env` as it loads.
import "data:text/javascript,window.process={env:{}}";
import "vuetify/styles";
import { createApp } from "vue/dist/vue.esm-bundler.js";
import { createVuetify } from "vuetify";
import * as components from "vuetify/components";
import { aliases, mdi } from "vuetify/iconsets/mdi-svg";

const form = `<div style="width: 400px">
  <v-select label="City" :items="cities" v-model="kept.city" />
  <v-select label="Part" :items="parts.map((part) => part.name)" v-model="kept.part" />
  <v-autocomplete label="Home" :items="cities" v-model="kept.home" />
  <v-slider label="Level" :step="1" v-model="kept.level" />
  <v-checkbox label="Insured" v-model="kept.insured" />
  <v-file-input label="Receipt" @update:modelValue="kept.file = $event.name" />
  <p>Code</p><v-otp-input v-model="kept.code" />
</div>`;
const table = `<p>{{ kept.picked && "Picked" }}</p>
<v-data-table-virtual :items="parts" :headers="[{ title: 'Name', key: 'name' }, { title: 'Actions', key: 'act' }]" height="400" fixed-header>
  <template #item.act="{ item }"><v-btn @click="kept.picked = item.name">Pick</v-btn></template>
</v-data-table-virtual>`;
const carousel = `<p>{{ kept.claimed && "Claimed" }}</p><v-carousel cycle interval="1500" height="300">
  <v-carousel-item v-for="city in cities"><v-btn class="ma-16" @click="kept.claimed = city">Fly to {{ city }}</v-btn></v-carousel-item>
</v-carousel>`;

createApp({
  template: `<v-app>${{ table, carousel }[scene] ?? form}</v-app>`,
  data: () => ({
    kept: state,
    cities: ["Lima", "Oslo", "Paris"],
    parts: Array.from({ length: 300 }, (_, at) => ({ name: `Bolt ${at + 1}` })),
  }),
}).use(createVuetify({ components, icons: { defaultSet: "mdi", aliases, sets: { mdi } } })).mount(root);
