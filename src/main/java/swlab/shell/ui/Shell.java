package swlab.shell.ui;

import java.io.File;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.code.Submission;
import swlab.shell.ui.code.CodeScreen;
import swlab.shell.ui.compare.CompareScreen;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.FileDialogs;
import swlab.shell.ui.kit.KeyScrolling;
import swlab.shell.ui.kit.Screen;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.kit.Talk;
import swlab.shell.ui.lessons.LessonsScreen;
import swlab.shell.ui.playground.PlaygroundScreen;
import swlab.shell.ui.present.PresentView;

/** The window's content: switches between screens, routes keys and files to them, and serves them as their {@link App}. */
public final class Shell implements App {
    private static final Messages TEXT = Messages.of(Shell.class);

    private static final int ICON_MILLIS = 700;

    private final Stage stage;
    private final Path home;
    private final FileDialogs files;
    private final Settings settings;
    private final Map<Place, Screen> screens = new EnumMap<>(Place.class);
    private final BorderPane page = new BorderPane();
    private final StackPane pages = new StackPane(page);
    private final Sheets sheets = new Sheets(pages);
    private final Notices notices;
    private final BooleanProperty wantsFullScreen = new SimpleBooleanProperty();
    private final WindowTitle windowTitle;
    private TopBar topBar;
    private boolean keyDownOutsideField;
    private Place place = Place.PLAYGROUND;
    private @Nullable PresentView presenting;

    public Shell(Stage stage, Path home, Settings settings, FileDialogs files) {
        this.stage = stage;
        this.home = home;
        this.files = files;
        this.settings = settings;
        Messages.setLanguage(settings.language().get());
        Theme.chooseBase(settings.palette().get());
        this.notices = new Notices(settings, this::noticeArea);
        this.windowTitle = new WindowTitle(stage, this);
        this.topBar = newTopBar();
    }

    /** Shows the window, on the lessons if that is where the user stopped. */
    public void show(double width, double height) {
        StackPane root = new StackPane(pages, sheets, notices);
        root.setId("window-root");
        pages.setMinSize(0, 0);
        pages.setId("pages");
        Scene scene = new Scene(root, width, height);
        Theme.follow(scene, settings);
        // Later, because the menu that chose the language is still closing.
        settings.language().addListener((property, old, now) -> Platform.runLater(this::rebuild));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        scene.addEventFilter(KeyEvent.KEY_TYPED, this::type);
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> keyDownOutsideField = false);
        pages.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> notices.dismissComplaint());
        acceptDrops(root);
        stage.setScene(scene);
        // JavaFX forgets a closed window's stylesheets, and warns about each control that is styled afterwards.
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> scene.setRoot(new Group()));
        stage.setWidth(width);
        stage.setHeight(height);
        page.setTop(topBar.view());
        Crowding.mark(pages, scene, settings);
        go(settings.recall("place").equals(Place.LESSONS.id()) ? Place.LESSONS : Place.PLAYGROUND);
        stage.show();
        settings.damage().ifPresentOrElse(this::complain, settings::save);
        // Scaling it would delay the first frame.
        CompletableFuture.delayedExecutor(ICON_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater)
                .execute(this::addIcon);
    }

    /** Once it has loaded, because a window ignores an icon that is still loading. */
    private void addIcon() {
        URL file = Objects.requireNonNull(Shell.class.getResource("/assets/icon-128.png"));
        Image icon = new Image(file.toExternalForm(), true);
        icon.progressProperty().addListener((property, old, progress) -> {
            if (progress.doubleValue() == 1) {
                stage.getIcons().setAll(icon);
            }
        });
    }

    /** Saves what must survive. */
    public void close() {
        stopPresenting();
        screens.values().forEach(Screen::close);
        screens.clear();
        storage().retry();
    }

    /** Opens a file that a later start handed over. It asks first if that would close a dialog or end a talk. */
    public void receive(Path file) {
        if (sheets.isOpen() || presenting != null) {
            notices.ask(
                    TEXT.get("handedOver", String.valueOf(file.getFileName())),
                    new Offer(TEXT.get("handedOver.open"), () -> open(file)));
        } else {
            open(file);
        }
    }

    /** Whether it is presenting. */
    public ReadOnlyBooleanProperty wantsFullScreen() {
        return wantsFullScreen;
    }

    /** The screen that is showing. */
    public Screen screen() {
        return screen(place);
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public Path home() {
        return home;
    }

    @Override
    public FileDialogs files() {
        return files;
    }

    @Override
    public void tell(String message, Offer... offers) {
        notices.show(message, false, offers);
    }

    @Override
    public void complain(BadInput complaint, Offer... offers) {
        notices.show(complaint.describe(), true, offers);
    }

    @Override
    public void fault(Throwable error) {
        Platform.runLater(() -> {
            if (error instanceof BadInput complaint) {
                complain(complaint);
            } else if (sheets.lookup("#fault-report") == null) {
                sheets.show(TEXT.get("fault"), new FaultSheet(error));
            }
        });
    }

    @Override
    public Runnable showSheet(String title, Region content) {
        notices.dismiss();
        return sheets.show(title, content);
    }

    @Override
    public void open(Path file) {
        go(Place.of(file));
        attempt(() -> screen().open(file));
    }

    @Override
    public void openInPlayground(Scenario scenario, Position position) {
        go(Place.PLAYGROUND, place == Place.PLAYGROUND ? null : place);
        ((PlaygroundScreen) screen()).workspace().open(scenario, position);
    }

    @Override
    public Scenario playgroundScenario() {
        return ((PlaygroundScreen) screen(Place.PLAYGROUND)).workspace().scenario();
    }

    @Override
    public void openBenchmark(String preset) {
        go(Place.COMPARE, place == Place.COMPARE ? null : place);
        attempt(() -> ((CompareScreen) screen()).choosePreset(preset));
    }

    @Override
    public void openLesson(String id) {
        go(Place.LESSONS, place == Place.LESSONS ? null : place);
        ((LessonsScreen) screen()).openBundled(id);
    }

    @Override
    public void editCode(Submission code) {
        go(Place.CODE, place == Place.CODE ? null : place);
        ((CodeScreen) screen()).edit(code);
    }

    private Optional<Region> noticeArea() {
        if (sheets.isOpen()) {
            return Optional.empty();
        }
        return presenting != null
                ? Optional.of(presenting.noticeArea())
                : Optional.ofNullable(screens.get(place)).flatMap(Screen::noticeArea);
    }

    private Screen screen(Place wanted) {
        return screens.computeIfAbsent(wanted, unbuilt -> unbuilt.build(this));
    }

    private void go(Place next) {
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

    private void rebuild() {
        close();
        notices.dismiss();
        Messages.setLanguage(settings.language().get());
        topBar = newTopBar();
        page.setTop(topBar.view());
        page.setCenter(null);
        go(place);
    }

    private void present() {
        screen().prepareTalk(talk -> talk.ifPresentOrElse(this::present, () -> tell(TEXT.get("nothingToPresent"))));
    }

    @Override
    public void present(Talk talk) {
        stopPresenting();
        notices.dismiss();
        presenting = new PresentView(this, talk, this::stopPresenting, this::showShortcuts);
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

    /** A key may put the focus in a field, and its letter must not land there. */
    private void type(KeyEvent event) {
        if (keyDownOutsideField && event.getTarget() instanceof TextInputControl) {
            event.consume();
        }
    }

    private void press(KeyEvent event) {
        keyDownOutsideField = !(event.getTarget() instanceof TextInputControl);
        KeyScrolling.offer(event);
        if (event.isConsumed()) {
            return;
        }
        if (event.getCode() == KeyCode.ESCAPE && (notices.isComplaining() || sheets.isOpen())) {
            event.consume();
            if (notices.isComplaining()) {
                notices.dismiss();
            } else {
                sheets.closeTop();
            }
        } else if (!sheets.isOpen()) {
            if (!Set.of(KeyCode.TAB, KeyCode.SHIFT).contains(event.getCode()) && !notices.isFocusWithin()) {
                notices.dismissComplaint();
            }
            Shortcut.dispatch(event, shortcuts());
        }
    }

    private List<Shortcut> shortcuts() {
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
        showSheet(TEXT.get("shortcuts"), new ShortcutSheet(shortcuts(), settings.em(), pages.getWidth()));
    }

    private void acceptDrops(Node root) {
        root.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        root.setOnDragDropped(event -> {
            List<File> dropped = event.getDragboard().getFiles();
            event.setDropCompleted(!dropped.isEmpty());
            dropped.stream().findFirst().ifPresent(file -> open(file.toPath()));
        });
    }
}
