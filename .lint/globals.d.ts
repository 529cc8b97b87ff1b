/** From Go's wasm_exec.js. */
declare class Go {
	importObject: WebAssembly.Imports;
	exit: (status: number) => void;
	run(instance: WebAssembly.Instance): Promise<void>;
}

/** The site's builder puts these two before worker.js. */
declare const release: string;
declare const files: string[];
