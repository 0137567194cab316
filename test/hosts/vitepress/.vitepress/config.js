export default {
  base: '/handbook/',
  // Otherwise VitePress writes its page map as an inline script.
  metaChunk: true,
  head: [
    ['script', { type: 'module', src: '/handbook/cluster-lab/cluster-lab.js' }],
    ['link', { rel: 'icon', href: '/handbook/cluster-lab/favicon.svg' }],
  ],
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === 'cluster-lab' } } },
};
