declare module '*?traced' {
  const program: import('./program.js').TracedProgram;
  export default program;
}
