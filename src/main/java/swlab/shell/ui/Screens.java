package swlab.shell.ui;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Screen;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.kit.Talk;
import swlab.shell.ui.present.PresentView;

/** Builds the screens when they are first needed, and shows one of them under the top bar, or else a talk. */
final class Screens {
    private static final Messages TEXT = Messages.of(Screens.class);

    private final App app;
    private final Settings settings;
    private final StackPane pages;
    private final Sheets sheets;
    private final Notices notices;
    private final WindowTitle windowTitle;
    private final Map<Place, Screen> screens = new EnumMap<>(Place.class);
    private final BorderPane page = new BorderPane();
    private final BooleanProperty wantsFullScreen = new SimpleBooleanProperty();
    private TopBar topBar;
    private Place place = Place.PLAYGROUND;
    private @Nullable PresentView presenting;

    Screens(App app, StackPane pages, Sheets sheets, Notices notices, WindowTitle windowTitle) {
        this.app = app;
        this.settings = app.settings();
        this.pages = pages;
        this.sheets = sheets;
        this.notices = notices;
        this.windowTitle = windowTitle;
        this.topBar = newTopBar();
        page.setTop(topBar.view());
        pages.getChildren().setAll(page);
    }

    /** The one that is showing. */
    Screen screen() {
        return screen(place);
    }

    /** Whether a talk is showing. */
    ReadOnlyBooleanProperty wantsFullScreen() {
        return wantsFullScreen;
    }

    /** Goes to another screen, which offers the way back. */
    void visit(Place next) {
        go(next, place == next ? null : place);
    }

    /** Saves what must survive. */
    void close() {
        stopPresenting();
        screens.values().forEach(Screen::close);
        screens.clear();
        app.storage().retry();
    }

    Optional<Region> noticeArea() {
        if (sheets.isOpen()) {
            return Optional.empty();
        }
        return presenting != null
                ? Optional.of(presenting.noticeArea())
                : Optional.ofNullable(screens.get(place)).flatMap(Screen::noticeArea);
    }

    Screen screen(Place wanted) {
        return screens.computeIfAbsent(wanted, unbuilt -> unbuilt.build(app));
    }

    void go(Place next) {
        go(next, null);
    }

    private void go(Place next, @Nullable Place wayBack) {
        stopPresenting();
        sheets.closeAll();
        Screen screen = screen(next);
        if (!screen.view().equals(page.getCenter())) {
            if (page.getCenter() != null) {
                screen().hidden();
            }
            place = next;
            screen.view().setMinSize(0, 0);
            page.setCenter(screen.view());
            screen.view().requestFocus();
            screen.shown();
            windowTitle.follow(screen.document());
            settings.remember("place", next == Place.LESSONS || wayBack == Place.LESSONS ? Place.LESSONS.id() : "");
        }
        topBar.show(next, screen, wayBack);
    }

    private TopBar newTopBar() {
        return new TopBar(settings, this::go, this::present, this::showShortcuts);
    }

    /** Builds everything anew, in the language now chosen. */
    void rebuild() {
        close();
        notices.dismiss();
        Messages.setLanguage(settings.language().get());
        topBar = newTopBar();
        page.setTop(topBar.view());
        page.setCenter(null);
        go(place);
    }

    private void present() {
        screen().prepareTalk(talk -> talk.ifPresentOrElse(this::present, () -> app.tell(TEXT.get("nothingToPresent"))));
    }

    void present(Talk talk) {
        stopPresenting();
        notices.dismiss();
        presenting = new PresentView(app, talk, this::stopPresenting, this::showShortcuts);
        pages.getChildren().setAll(presenting);
        presenting.requestFocus();
        wantsFullScreen.set(true);
    }

    private void stopPresenting() {
        PresentView leaving = presenting;
        if (leaving != null) {
            presenting = null;
            wantsFullScreen.set(false);
            notices.dismiss();
            pages.getChildren().setAll(page);
            leaving.end();
            screen().view().requestFocus();
        }
    }

    List<Shortcut> shortcuts() {
        List<Shortcut> all = new ArrayList<>(presenting != null ? presenting.shortcuts() : screen().shortcuts());
        if (presenting == null) {
            all.add(Shortcut.of(TEXT.get("key.present"), this::present, "F5", "Shift+F5"));
            List<Place> places = List.of(Place.values());
            places.forEach(each ->
                    all.add(Shortcut.of(each.title(), () -> go(each), "Shortcut+" + (places.indexOf(each) + 1))));
        }
        all.addAll(SettingsMenu.shortcuts(settings));
        all.add(Shortcut.of(TEXT.get("shortcuts"), this::showShortcuts, "F1"));
        return all;
    }

    private void showShortcuts() {
        app.showSheet(TEXT.get("shortcuts"), new ShortcutSheet(shortcuts(), settings.em(), pages.getWidth()));
    }
}
