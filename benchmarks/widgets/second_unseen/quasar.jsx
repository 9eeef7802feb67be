import "material-icons/iconfont/filled.css";
import "quasar/dist/quasar.prod.css";
import * as Q from "quasar";
import { createApp, reactive, watch } from "vue/dist/vue.esm-bundler.js";

const form = `<div class="row q-gutter-xl"><div class="q-gutter-y-md" style="width: 380px">
  <q-select outlined label="City" v-model="model.city" :options="cities" />
  <q-select outlined label="Part" v-model="model.part" :options="parts.map((part) => part.name)" />
  <q-select outlined label="Stops" v-model="model.stops" :options="cities" multiple use-chips />
  <q-input outlined label="Phone" v-model="model.phone" mask="(###) ###-####" />
  <div><div>Volume</div><q-slider v-model="model.volume" :min="0" :max="100" :step="5" label /></div>
  <q-toggle label="Alerts" v-model="model.alerts" />
  <q-option-group inline v-model="model.size" :options="[{ label: 'Small', value: 'S' }, { label: 'Large', value: 'L' }]" />
  <q-file outlined label="Receipt" v-model="model.file" />
</div><div><q-date v-model="model.due" /></div></div>`;
const panels = `<div class="q-gutter-y-md" style="width: 600px">
  <q-btn label="Rename" no-caps color="primary" @click="rename" /> <span>{{ model.title }}</span>
  <q-tree :nodes="nodes" node-key="label" tick-strategy="leaf" v-model:ticked="model.ticked" />
  <q-table title="Parts" :rows="parts" row-key="name" selection="multiple" v-model:selected="model.rows" :columns="columns" />
</div>`;

const model = reactive({
  city: null, part: null, stops: ["Lima"], phone: "", volume: 10, alerts: false, size: "S", file: null, due: "2027/03/01",
  title: "", ticked: [], rows: [],
});
const plain = (value) => (Array.isArray(value) ? value.map(plain) : (value?.name ?? value));
for (const key in model) watch(() => model[key], (value) => keep(key, plain(value)));

const app = createApp({
  template: scene === "panels" ? panels : form,
  setup: () => ({
    model,
    cities: ["Lima", "Oslo", "Paris"],
    parts: Array.from({ length: 200 }, (_, at) => ({ name: `Bolt ${at + 1}`, stock: 10 * (at + 1) })),
    columns: [{ name: "name", label: "Name", field: "name", align: "left" }, { name: "stock", label: "Stock", field: "stock", sortable: true }],
    nodes: [{ label: "Fruit", children: [{ label: "Apple" }, { label: "Pear" }] }, { label: "Bread" }],
    rename: () =>
      Q.Dialog.create({ title: "Rename the project", prompt: { model: "", label: "Title" }, cancel: true }).onOk((title) => (model.title = title)),
  }),
});
const components = Object.fromEntries(Object.entries(Q).filter(([name]) => /^Q[A-Z]/.test(name)));
app.use(Q.Quasar, { components, plugins: { Dialog: Q.Dialog } }).mount(root);
