import naive, { NButton } from "naive-ui";
import { createApp, h, reactive } from "vue/dist/vue.esm-bundler.js";

const kept = reactive(state);
const options = (names) => names.map((name) => ({ label: name, value: name, key: name }));
const form = `<n-form label-placement="left" label-width="90" style="width: 460px">
  <n-form-item label="Name"><n-input v-model:value="kept.name" /></n-form-item>
  <n-form-item label="Seats"><n-input-number v-model:value="kept.seats" :max="10" /></n-form-item>
  <n-form-item label="City"><n-select v-model:value="kept.city" :options="cities" /></n-form-item>
  <n-form-item label="Part"><n-select v-model:value="kept.part" :options="parts" filterable /></n-form-item>
  <n-form-item label="Due"><n-date-picker v-model:formatted-value="kept.due" value-format="yyyy-MM-dd" /></n-form-item>
  <n-form-item label="Alerts"><n-switch v-model:value="kept.alerts" /></n-form-item>
  <n-form-item label="Extras"><n-checkbox v-model:checked="kept.insured">Insured</n-checkbox></n-form-item>
  <n-form-item label="Size">
    <n-radio-group v-model:value="kept.size"><n-radio value="S">Small</n-radio><n-radio value="L">Large</n-radio></n-radio-group>
  </n-form-item>
  <n-form-item label="Level"><n-slider v-model:value="kept.level" /></n-form-item>
  <n-form-item label="Region"><n-cascader v-model:value="kept.region" :options="regions" check-strategy="child" /></n-form-item>
  <n-form-item label="Receipt">
    <n-upload :default-upload="false" @change="kept.file = $event.file.name"><n-button>Upload File</n-button></n-upload>
  </n-form-item>
</n-form>`;
const panels = `<n-space vertical style="width: 600px">
  <p>{{ (kept.command || kept.archived || kept.picked) && "Done" }}&nbsp;</p>
  <n-dropdown :options="commands" @select="kept.command = $event"><n-button>Account</n-button></n-dropdown>
  <n-popconfirm @positive-click="kept.archived = true">
    <template #trigger><n-button>Archive</n-button></template>Archive this project?
  </n-popconfirm>
  <n-tabs type="line">
    <n-tab-pane name="general" tab="General">Nothing to set here.</n-tab-pane>
    <n-tab-pane name="advanced" tab="Advanced"><n-checkbox v-model:checked="kept.logs">Verbose logs</n-checkbox></n-tab-pane>
  </n-tabs>
  <n-data-table :columns="columns" :data="parts" :max-height="300" virtual-scroll />
</n-space>`;

createApp({
  template: scene === "panels" ? panels : form,
  setup: () => ({
    kept,
    cities: options(["Lima", "Oslo", "Paris"]),
    parts: options(Array.from({ length: 300 }, (_, at) => `Bolt ${at + 1}`)),
    regions: [
      { label: "Norway", value: "Norway", children: options(["Bergen", "Tromso"]) },
      { label: "Peru", value: "Peru", children: options(["Cusco", "Piura"]) },
    ],
    commands: options(["Profile", "Billing"]),
    columns: [
      { title: "Name", key: "label" },
      { title: "Actions", key: "act", render: (row) => h(NButton, { size: "small", onClick: () => (kept.picked = row.label) }, () => "Pick") },
    ],
  }),
}).use(naive).mount(root);
