import { createRoot } from "react-dom/client";
import Select from "react-select";
import AsyncSelect from "react-select/async";
import Creatable from "react-select/creatable";

const options = ["Mint", "Mint chip", "Vanilla"].map((label) => ({ label, value: label }));
const search = (text, give) => void setTimeout(() => give(options.filter(({ label }) => label.includes(text))), 300);
const field = (Kind, label, more) => (
  <div style={{ width: 300 }}>
    <label htmlFor={label}>{label}</label>
    <Kind inputId={label} options={options} {...more}
      onChange={(chosen) => keep(label, chosen.map?.(({ value }) => value) ?? chosen.value)} />
  </div>
);

createRoot(root).render(
  <>
    {field(Select, "Flavour")}
    {field(Select, "Scoops", { isMulti: true })}
    {field(Select, "Fixed", { isSearchable: false })}
    {field(AsyncSelect, "Stock", { loadOptions: search, options: undefined })}
    {field(Creatable, "Own")}
  </>,
);
