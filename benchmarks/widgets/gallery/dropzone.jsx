import { createRoot } from "react-dom/client";
import { useDropzone } from "react-dropzone";

function Zone({ name, hasButton, accept }) {
  const onDropAccepted = ([file]) => keep(name, file.name);
  const { getRootProps, getInputProps, acceptedFiles, open } = useDropzone({ onDropAccepted, noClick: hasButton, accept });
  return (
    <section>
      <h2>{name}</h2>
      <div {...getRootProps()} style={{ border: "2px dashed", padding: 30 }}>
        <input {...getInputProps()} />
        {hasButton ? <button onClick={open}>Choose a scan</button> : <p>Drop {name.toLowerCase()} here</p>}
      </div>
      <ul>{acceptedFiles.map((file) => <li key={file.name}>{file.name}</li>)}</ul>
    </section>
  );
}

createRoot(root).render(
  <>
    <h1>Claim</h1>
    <Zone name="Receipts" />
    <Zone name="Scans" hasButton />
    <Zone name="Photos" accept={{ "image/png": [".png"] }} />
  </>,
);
