import { mount } from 'svelte';
import App from './frame/App.svelte';
import './frame/offline-copy';
import { locale } from './frame/preferences.svelte';
import './site.css';

void locale.ready().then(() => mount(App, { target: document.body }));
