package swlab.shell.ui.data;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.JobBar;
import swlab.shell.ui.kit.Screen;
import swlab.shell.ui.kit.Shortcut;

/** Your data: a chart and a table of rolling results, beside the check of the user's own. */
public final class DataScreen implements Screen {
    private static final Messages TEXT = Messages.of(DataScreen.class);
    private static final String SHOWS_PASTE = "data.pasted";
    private static final double ZOOM = 2;
    private static final double PAN = 0.25;

    /** A change of language builds the screen anew, and must not lose its file or what was pasted. */
    private static final Map<App, Request> LEFT_AT = new WeakHashMap<>();

    private final App app;
    private final KeptPaste kept;
    /** Waits for a pause in the typing. */
    private final PauseTransition keeping = new PauseTransition(javafx.util.Duration.seconds(1));

    private final DataModel model;
    private final DataActions transfers;
    private final ChartView chart;
    private final Button export;
    private final Region root;

    public DataScreen(App app) {
        this.app = app;
        kept = new KeptPaste(app.storage());
        model = new DataModel(app, Objects.requireNonNullElseGet(LEFT_AT.remove(app), this::firstRequest));
        keeping.setOnFinished(event -> keep());
        model.request.addListener((unused, old, next) -> {
            if (isUnkept() && old.isPasted() && !next.isPasted()) {
                app.attempt(() -> kept.write(old));
            }
            keeping.playFromStart();
        });
        transfers = new DataActions(app, model, kept);
        chart = new ChartView(app.settings(), model, transfers::watch);
        export = Controls.button("data-export", TEXT.get("export"), transfers::export);
        export.disableProperty().bind(model.stopped);
        Region side = Controls.styled(
                new TabbedPages()
                        .add(
                                "data-tab-check",
                                TEXT.get("tab.check"),
                                Controls.scrolling(new CheckPanel(app, model, chart)))
                        .add(
                                "data-tab-reading",
                                TEXT.get("tab.reading"),
                                Controls.scrolling(new ReadingPanel(app, model))),
                "data-side");
        root = new MainAndPanel(app.settings(), main(), side);
        root.setId("data-screen");
        Controls.addStyles(root, DataScreen.class, "data.css");
        acceptDroppedText();
        model.change(request -> request);
    }

    @Override
    public Region view() {
        return root;
    }

    @Override
    public List<Node> actions() {
        return List.of(export);
    }

    @Override
    public List<Shortcut> shortcuts() {
        return List.of(
                Shortcut.of(TEXT.get("key.open"), transfers::chooseFile, "Shortcut+O"),
                Shortcut.of(TEXT.get("key.paste"), () -> transfers.paste(Controls.pasted()), "Shortcut+V"),
                Shortcut.of(TEXT.get("export"), transfers::export, "Shortcut+E"),
                Shortcut.of(TEXT.get("reload"), model::reload, "Shortcut+R"),
                Shortcut.of(TEXT.get("zoomIn"), () -> chart.zoom(1 / ZOOM), "Plus", "Equals", "Add"),
                Shortcut.of(TEXT.get("zoomOut"), () -> chart.zoom(ZOOM), "Minus", "Subtract"),
                Shortcut.of(TEXT.get("zoomAll"), chart::showAll, "0"),
                Shortcut.of(TEXT.get("key.left"), () -> chart.pan(-PAN), "Left"),
                Shortcut.of(TEXT.get("key.right"), () -> chart.pan(PAN), "Right"),
                Shortcut.of(TEXT.get("nextWrong"), model::selectNextWrong, "N"),
                Shortcut.of(TEXT.get("key.watch"), () -> transfers.watch(model.selected.get()), "Enter"));
    }

    @Override
    public ObservableValue<String> document() {
        return model.request.map(request -> request.source().file() == null ? "" : request.name());
    }

    @Override
    public void open(Path file) {
        transfers.open(file);
    }

    @Override
    public void close() {
        if (!Sample.made(model.request.get())) {
            LEFT_AT.put(app, model.request.get());
        }
        if (isUnkept()) {
            keeping.stop();
            keep();
        }
        model.job.cancel();
        transfers.job.cancel();
    }

    private Request firstRequest() {
        try {
            return app.settings().recall(SHOWS_PASTE).equals("true")
                    ? kept.read().orElseGet(Sample.FLOW::request)
                    : Sample.FLOW.request();
        } catch (BadInput damaged) {
            app.complain(damaged);
            return Sample.FLOW.request();
        }
    }

    private boolean isUnkept() {
        return keeping.getStatus() == Animation.Status.RUNNING;
    }

    private void keep() {
        app.attempt(() -> app.settings().remember(SHOWS_PASTE, Boolean.toString(kept.write(model.request.get()))));
    }

    private Region main() {
        MenuButton source = Controls.menu("data-source", "", transfers::menu);
        source.textProperty()
                .bind(model.request
                        .map(Request::name)
                        .map(name -> name.length() > 44 ? name.substring(0, 43) + "…" : name));
        source.setAccessibleHelp(TEXT.get("samples"));
        VBox top = Controls.styled(
                Controls.column(
                        Controls.flow(
                                Controls.button("data-open", TEXT.get("open"), transfers::chooseFile),
                                Controls.button("data-paste", TEXT.get("paste"), transfers::type),
                                source),
                        new RollingBar(app, model),
                        new StatusView(model)),
                "data-top");
        ScrollPane problem = Controls.scrolling(new ProblemView(model));
        problem.visibleProperty().bind(model.stopped);
        chart.visibleProperty().bind(model.stopped.not());
        // Laid over the chart, so that nothing jumps when work starts and ends.
        VBox jobs = Controls.styled(new VBox(new JobBar(model.job), new JobBar(transfers.job)), "data-jobs");
        jobs.setPickOnBounds(false);
        SplitPane split = new SplitPane(Controls.styled(new StackPane(chart, problem, jobs), "data-stage"), tables());
        split.setOrientation(Orientation.VERTICAL);
        split.setDividerPositions(0.6);
        VBox main = new VBox(top, Controls.growing(split));
        main.setMinWidth(0);
        return main;
    }

    private Region tables() {
        Node results = new ResultsTable(app.settings(), model, transfers::watch);
        Node preview = new PreviewTable(app.settings(), model);
        TabbedPages pages = new TabbedPages()
                .add("data-tab-results", TEXT.get("tab.results"), results)
                .add("data-tab-preview", TEXT.get("tab.preview"), preview);
        model.stopped.addListener((unused, old, stopped) -> pages.show(stopped ? preview : results));
        Label hint = Controls.styled(new Label(TEXT.get("hint")), "muted");
        hint.visibleProperty().bind(results.visibleProperty());
        HBox zoom = Controls.row(
                Controls.iconButton("data-zoom-in", Feather.ZOOM_IN, TEXT.get("zoomIn"), () -> chart.zoom(1 / ZOOM)),
                Controls.iconButton("data-zoom-out", Feather.ZOOM_OUT, TEXT.get("zoomOut"), () -> chart.zoom(ZOOM)),
                Controls.iconButton("data-zoom-all", Feather.MAXIMIZE, TEXT.get("zoomAll"), chart::showAll));
        zoom.getChildren().forEach(button -> button.getStyleClass().addAll("flat", "small"));
        zoom.disableProperty().bind(model.stopped);
        pages.besideTabs(hint, Controls.spacer(), zoom);
        return pages;
    }

    /** Dropped files are handled by the window, so this takes only text. */
    private void acceptDroppedText() {
        root.setOnDragOver(event -> {
            if (event.getDragboard().hasString() && !event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        root.setOnDragDropped(event -> {
            if (event.getDragboard().hasString() && !event.getDragboard().hasFiles()) {
                transfers.paste(event.getDragboard().getString());
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }
}
