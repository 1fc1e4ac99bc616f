package swlab.shell.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.code.Submission;
import swlab.shell.ui.code.CodeScreen;
import swlab.shell.ui.compare.CompareScreen;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.FileDialogs;
import swlab.shell.ui.kit.Screen;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Talk;
import swlab.shell.ui.lessons.LessonsScreen;
import swlab.shell.ui.playground.PlaygroundScreen;

/** The window's content: it puts screens, sheets and notices together, and serves the screens as their {@link App}. */
public final class Shell implements App {
    private static final Messages TEXT = Messages.of(Shell.class);

    private final Stage stage;
    private final Path home;
    private final FileDialogs files;
    private final Settings settings;
    private final Random random = new Random();
    private final StackPane pages = new StackPane();
    private final Sheets sheets = new Sheets(pages);
    private final Notices notices;
    private final Screens screens;

    public Shell(Stage stage, Path home, Settings settings, FileDialogs files) {
        this.stage = stage;
        this.home = home;
        this.files = files;
        this.settings = settings;
        Messages.setLanguage(settings.language().get());
        Theme.chooseBase(settings.palette().get());
        this.notices = new Notices(settings, this::noticeArea);
        this.screens = new Screens(this, pages, sheets, notices, new WindowTitle(stage, this));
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
        settings.language().addListener((property, old, now) -> Platform.runLater(screens::rebuild));
        new KeyRouter(sheets, notices, screens::shortcuts).listenTo(scene);
        pages.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> notices.dismissComplaint());
        acceptDrops(root);
        stage.setScene(scene);
        // JavaFX forgets a closed window's stylesheets, and warns about each control that is styled afterwards.
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> scene.setRoot(new Group()));
        stage.setWidth(width);
        stage.setHeight(height);

        Crowding.mark(pages, scene, settings);
        screens.go(settings.recall("place").equals(Place.LESSONS.id()) ? Place.LESSONS : Place.PLAYGROUND);
        stage.show();
        settings.damage().ifPresentOrElse(this::complain, settings::save);
        WindowIcon.addTo(stage);
    }

    /** Saves what must survive. */
    public void close() {
        screens.close();
    }

    /** Opens a file that a later start handed over. It asks first if that would close a dialog or end a talk. */
    public void receive(Path file) {
        if (sheets.isOpen() || wantsFullScreen().get()) {
            notices.ask(
                    TEXT.get("handedOver", String.valueOf(file.getFileName())),
                    new Offer(TEXT.get("handedOver.open"), () -> open(file)));
        } else {
            open(file);
        }
    }

    /** Whether it is presenting. */
    public ReadOnlyBooleanProperty wantsFullScreen() {
        return screens.wantsFullScreen();
    }

    /** The screen that is showing. */
    public Screen screen() {
        return screens.screen();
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
    public Random random() {
        return random;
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
        screens.go(Place.of(file));
        attempt(() -> screen().open(file));
    }

    @Override
    public void openInPlayground(Scenario scenario, Position position) {
        screens.visit(Place.PLAYGROUND);
        ((PlaygroundScreen) screen()).workspace().open(scenario, position);
    }

    @Override
    public Scenario playgroundScenario() {
        return ((PlaygroundScreen) screens.screen(Place.PLAYGROUND)).workspace().scenario();
    }

    @Override
    public void openBenchmark(String preset) {
        screens.visit(Place.COMPARE);
        attempt(() -> ((CompareScreen) screen()).choosePreset(preset));
    }

    @Override
    public void openLesson(String id) {
        screens.visit(Place.LESSONS);
        ((LessonsScreen) screen()).openBundled(id);
    }

    @Override
    public void editCode(Submission code) {
        screens.visit(Place.CODE);
        ((CodeScreen) screen()).edit(code);
    }

    @Override
    public void present(Talk talk) {
        screens.present(talk);
    }

    private Optional<Region> noticeArea() {
        return screens.noticeArea();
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
