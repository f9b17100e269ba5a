import { readFileSync, renameSync, writeFileSync } from "node:fs";
import module from "node:module";
import path from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";

const SUM_BYTES = 4;

/** V8 compares only a source's length, and trusts the rest. @param {Buffer} source @param {Buffer} compiled */
const sumOf = (source, compiled) => crc32(compiled, crc32(source));

/** @param {string} cacheFile @param {Buffer} source */
function readCompiled(cacheFile, source) {
  try {
    const stored = readFileSync(cacheFile);
    const compiled = stored.subarray(SUM_BYTES);
    return stored.readUInt32BE() === sumOf(source, compiled) ? compiled : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} cacheFile @param {Buffer} source @param {Buffer} compiled */
function keepCompiled(cacheFile, source, compiled) {
  const sum = Buffer.alloc(SUM_BYTES);
  sum.writeUInt32BE(sumOf(source, compiled));
  try {
    writeFileSync(`${cacheFile}.${process.pid}`, Buffer.concat([sum, compiled]));
    renameSync(`${cacheFile}.${process.pid}`, cacheFile);
  } catch {
    // The next run is only slower.
  }
}

/**
 * Runs a CommonJS bundle, and keeps its bytecode in Node's compile cache folder. Node itself would keep it before any
 * function has run, when most are not yet compiled. This keeps it after the first run that succeeds.
 * @param {string} file
 */
export function runWarm(file) {
  const source = readFileSync(file);
  const folder = module.getCompileCacheDir();
  const cacheFile = folder && path.join(folder, `launchloom-${crc32(file)}`);
  const cachedData = cacheFile ? readCompiled(cacheFile, source) : undefined;
  const script = new Script(`(require) => {${source}\n}`, { filename: file, cachedData });
  if (cacheFile && (!cachedData || script.cachedDataRejected))
    process.once("exit", (code) => code === 0 && keepCompiled(cacheFile, source, script.createCachedData()));
  script.runInThisContext()(module.createRequire(file));
}
