import Aura from "@primeuix/themes/aura";
import { Column, Config, DataTable, DatePicker, FileUpload, InputMask, InputNumber, InputOtp, MultiSelect, Select, Slider, Tree } from "primevue";
import { createApp } from "vue/dist/vue.esm-bundler.js";

const form = `<div style="display: grid; gap: 8px; width: 400px">
  <label id="city">City</label><Select aria-labelledby="city" :options="cities" v-model="kept.city" />
  <label id="stops">Stops</label><MultiSelect aria-labelledby="stops" :options="cities" v-model="kept.stops" />
  <label id="part">Part</label>
  <Select aria-labelledby="part" :options="parts.map((part) => part.name)" :virtualScrollerOptions="{ itemSize: 38 }" v-model="kept.part" />
  <label for="amount">Amount</label><InputNumber inputId="amount" mode="currency" currency="USD" locale="en-US" v-model="kept.amount" />
  <label for="phone">Phone</label><InputMask id="phone" mask="(999) 999-9999" v-model="kept.phone" />
  <label for="due">Due</label><DatePicker inputId="due" dateFormat="yy-mm-dd" updateModelType="string" v-model="kept.due" />
  <label>Code</label><InputOtp v-model="kept.code" />
  <Slider aria-label="Level" v-model="kept.level" />
  <FileUpload mode="basic" chooseLabel="Browse" @select="kept.file = $event.files[0].name" />
</div>`;
const table = `<p>{{ kept.picked && "Picked" }}</p>
<DataTable :value="parts" scrollable scrollHeight="400px" :virtualScrollerOptions="{ itemSize: 50 }">
  <Column field="name" header="Name" style="height: 50px" />
  <Column header="Actions"><template #body="{ data }"><button @click="kept.picked = data.name">Pick</button></template></Column>
</DataTable>`;
const tree = `<Tree :value="folders" selectionMode="single" v-model:selectionKeys="chosen" @nodeSelect="kept.node = $event.label" />`;

createApp({
  components: { Column, DataTable, DatePicker, FileUpload, InputMask, InputNumber, InputOtp, MultiSelect, Select, Slider, Tree },
  template: { table, tree }[scene] ?? form,
  data: () => ({
    kept: state,
    chosen: null,
    cities: ["Lima", "Oslo", "Paris"],
    parts: Array.from({ length: 300 }, (_, at) => ({ name: `Bolt ${at + 1}` })),
    folders: [{ key: "w", label: "Work", children: [{ key: "e", label: "Expenses" }] }, { key: "h", label: "Home" }],
  }),
}).use(Config, { theme: { preset: Aura } }).mount(root);
