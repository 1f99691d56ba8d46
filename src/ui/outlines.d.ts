declare module 'virtual:icon-outlines' {
  const address: string;
  export default address;
}
