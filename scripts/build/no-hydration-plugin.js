// Svelte keeps its code for hydration and for custom renderers behind variables, and expects a
// bundler to see that nothing sets them. Rolldown sees that only of constants.
const UNSET = '(hydrating|hydrating_data|current_renderer)';

export const noHydration = () => ({
  name: 'no-hydration',
  apply: 'build',
  transform: {
    filter: { id: /\/svelte\/src\/internal\/client\/(dom\/hydration|custom-renderer\/state)\.js$/ },
    handler: (code) => ({
      code: code
        .replace(new RegExp(`^export let ${UNSET} =`, 'gm'), 'export const $1 =')
        .replace(new RegExp(`^\\t+${UNSET} = .*;$`, 'gm'), ''),
      map: null,
    }),
  },
});
