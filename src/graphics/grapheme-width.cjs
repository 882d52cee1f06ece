// CommonJS, for its `require`: string-width loads Unicode's rules as it starts, which most screens never need.
exports.graphemeWidth = (grapheme) => require('string-width').default(grapheme);
