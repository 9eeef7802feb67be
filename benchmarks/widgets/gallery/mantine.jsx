import "@mantine/core/styles.css";
import * as M from "@mantine/core";
import { createRoot } from "react-dom/client";

const to = (key) => (value) => keep(key, value);
const tools = ["Saw", "Drill", "Plane"];

createRoot(root).render(
  <M.MantineProvider>
    <M.Stack w={400}>
      <M.Select label="Tool" data={tools} onChange={to("tool")} />
      <M.MultiSelect label="Kit" data={tools} searchable onChange={to("kit")} />
      <M.TagsInput label="Tags" onChange={to("tags")} />
      <M.NumberInput label="Price" prefix="$" thousandSeparator="," defaultValue={5} onChange={to("price")} />
      <M.Input.Wrapper label="PIN"><M.PinInput onComplete={to("pin")} /></M.Input.Wrapper>
      <M.Slider thumbLabel="Depth" defaultValue={40} onChangeEnd={to("depth")} />
      <M.SegmentedControl data={["Day", "Week"]} onChange={to("span")} />
      <M.Chip onChange={to("urgent")}>Urgent</M.Chip>
      <M.FileInput label="Drawing" placeholder="Pick one" onChange={(file) => keep("file", file.name)} />
    </M.Stack>
  </M.MantineProvider>,
);
