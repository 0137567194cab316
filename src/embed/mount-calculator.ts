// The build bundles this apart, so that a page with only a calculator doesn't load the engine.
export { mountWidget } from './mount';
