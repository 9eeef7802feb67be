import { Autocomplete, Button, MenuItem, Rating, Slider, Switch, FormControlLabel, Stack, TextField, Typography } from "@mui/material";
import { DataGrid } from "@mui/x-data-grid";
import { DatePicker, LocalizationProvider, TimePicker } from "@mui/x-date-pickers";
import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import { SimpleTreeView, TreeItem } from "@mui/x-tree-view";
import dayjs from "dayjs";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const cities = ["Lima", "Oslo", "Paris", "Quito"];
const to = (key) => (_, value) => keep(key, value);

function Upload() {
  const [name, setName] = useState("");
  const take = ({ target }) => (keep("file", target.files[0].name), setName(target.files[0].name));
  return (
    <div>
      <Button component="label" role={undefined} tabIndex={-1}>
        Attach file
        <input type="file" onChange={take} style={{ clipPath: "inset(50%)", width: 1, height: 1, position: "absolute" }} />
      </Button>
      {name}
    </div>
  );
}

const Form = () => (
  <Stack spacing={2} width={400}>
    <TextField select label="Size" defaultValue="" onChange={({ target }) => keep("size", target.value)}>
      {["Small", "Large"].map((size) => <MenuItem key={size} value={size}>{size}</MenuItem>)}
    </TextField>
    <Autocomplete options={cities} onChange={to("city")} renderInput={(all) => <TextField {...all} label="City" />} />
    <Autocomplete multiple options={cities} onChange={to("stops")} renderInput={(all) => <TextField {...all} label="Stops" />} />
    <Typography id="volume">Volume</Typography>
    <Slider aria-labelledby="volume" defaultValue={30} onChangeCommitted={to("volume")} />
    <Slider aria-label="Heat" defaultValue={20} step={10} onChange={to("heat")} />
    <Rating name="stars" onChange={to("stars")} />
    <FormControlLabel control={<Switch onChange={to("alerts")} />} label="Alerts" />
    <Upload />
  </Stack>
);

const keepAs = (key, format) => (value) => keep(key, value?.isValid() ? value.format(format) : null);
const Dates = () => (
  <LocalizationProvider dateAdapter={AdapterDayjs}>
    <Stack spacing={2} width={300}>
      <DatePicker label="Due" defaultValue={scene === "dates" ? null : dayjs("2027-08-15")} onChange={keepAs("due", "YYYY-MM-DD")} />
      {scene === "dates" && <TimePicker label="Start" onChange={keepAs("start", "HH:mm")} />}
    </Stack>
  </LocalizationProvider>
);

function Grid() {
  const [said, say] = useState("");
  const [rows] = useState(() => Array.from({ length: 90 }, (_, id) => ({ id, name: `Valve ${id + 1}`, size: 200 - id })));
  const order = ({ row }) => <Button onClick={() => (keep("ordered", row.name), say("Ordered"))}>Order</Button>;
  const [columns] = useState([
    { field: "name", headerName: "Name", width: 200 },
    { field: "size", headerName: "Size", width: 200, type: "number", editable: true },
    { field: "act", headerName: "Actions", width: 200, renderCell: order },
  ]);
  const select = ({ ids }) => keep("selected", [...ids]);
  return (
    <div style={{ height: 500 }}>
      <p>{said}</p>
      <DataGrid {...{ rows, columns }} checkboxSelection disableRowSelectionOnClick onRowSelectionModelChange={select}
        processRowUpdate={(row) => (keep(row.name, row.size), row)} />
    </div>
  );
}

const Tree = () => (
  <SimpleTreeView onSelectedItemsChange={to("item")}>
    <TreeItem itemId="docs" label="Documents">
      <TreeItem itemId="tax" label="Taxes"><TreeItem itemId="2026" label="Return 2026" /></TreeItem>
    </TreeItem>
    <TreeItem itemId="pictures" label="Pictures" />
  </SimpleTreeView>
);

const Scene = { dates: Dates, date: Dates, grid: Grid, tree: Tree }[scene] ?? Form;
createRoot(root).render(<Scene />);
