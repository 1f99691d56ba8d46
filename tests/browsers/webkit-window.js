// A WebKitGTK window for WebKitWebDriver, run by gjs. WebKit's own MiniBrowser forgets all its data
// when it is automated, so it cannot show that anything survives a restart.
imports.gi.versions.Gtk = '3.0';
imports.gi.versions.WebKit2 = '4.1';
const { Gtk, WebKit2 } = imports.gi;
const [profile, width, height, prelude] = ARGV;

Gtk.init(null);
// The page sees this as "reduce motion".
Gtk.Settings.get_default().gtk_enable_animations = false;

const context = WebKit2.WebContext.new_with_website_data_manager(
  new WebKit2.WebsiteDataManager({
    base_data_directory: `${profile}/data`,
    base_cache_directory: `${profile}/cache`,
  }),
);
context.get_website_data_manager().set_network_proxy_settings(WebKit2.NetworkProxyMode.NO_PROXY, null);
context.set_automation_allowed(true);

const view = new WebKit2.WebView({ web_context: context, is_controlled_by_automation: true });
const { UserScript, UserContentInjectedFrames: Frames, UserScriptInjectionTime: Time } = WebKit2;
view.user_content_manager.add_script(UserScript.new(prelude, Frames.TOP_FRAME, Time.START, null, null));
view.connect('close', () => Gtk.main_quit());

const frame = new Gtk.Window({ default_width: Number(width), default_height: Number(height) });
frame.add(view);
frame.show_all();

context.connect('automation-started', (_, session) => {
  const info = new WebKit2.ApplicationInfo();
  info.set_name('Rushlight tests');
  session.set_application_info(info);
  session.connect('create-web-view', () => view);
});

Gtk.main();
