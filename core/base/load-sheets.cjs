// The library takes some 30 ms to load, which only a workbook should cost. `import()` would make every reader async.
exports.loadSheets = () => require('@e965/xlsx/dist/xlsx.mini.min.js');
