package swlab.shell.ui.playground;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.shell.ui.export.ExportMenu;
import swlab.shell.ui.formula.LastFormulas;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.JobBar;
import swlab.shell.ui.kit.Screen;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.kit.SpreadBar;
import swlab.shell.ui.kit.Talk;
import swlab.shell.ui.player.CaptionView;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.SharedChoices;
import swlab.shell.ui.player.StageView;
import swlab.shell.ui.player.TimelineView;
import swlab.shell.ui.player.Transport;
import swlab.shell.ui.player.Workspace;

/** Puts the playground together: pickers, stage and side panel, caption, timeline and controls. */
public final class PlaygroundScreen implements Screen {
    private static final Messages TEXT = Messages.of(PlaygroundScreen.class);

    /** Narrower than this, in ems, the side panel folds away. */
    private static final double ROOM_FOR_PANEL = 56;

    private static final double LEAST_PANEL_SHARE = 0.25;
    private static final double LARGEST_PANEL_SHARE = 0.5;
    private static final double BAR_MARGINS = 64;

    /** With large text in a small window the page scrolls, rather than the picture vanishing. */
    private static final double LEAST_STAGE_HEIGHT = 260;

    private final Settings settings;
    private final Autosave autosave;
    private final Workspace workspace;
    private final FileMenu fileMenu;
    private final BooleanProperty panelOpen = new SimpleBooleanProperty(true);
    private final StageView stage;
    private final SidePanel panel;
    private final SplitPane middle = Controls.growing(new SplitPane());
    private final VBox rows = new VBox();
    private final ScrollPane view = Controls.scrolling(rows);
    private final List<Node> actions;
    private final List<Shortcut> shortcuts = new ArrayList<>();

    public PlaygroundScreen(App app) {
        settings = app.settings();
        autosave = new Autosave(app);
        workspace = autosave.workspace();
        LastFormulas.follow(settings, workspace);
        fileMenu = new FileMenu(app, autosave);
        Player player = workspace.player();
        SharedChoices.keepSpeed(settings, player);
        stage = new StageView(settings, player);
        panel = new SidePanel(app, workspace);
        ValueControls values = new ValueControls(app, workspace);
        ViewMenus menus = new ViewMenus(settings, player, panelOpen);
        Jumps jumps = new Jumps(app, workspace);
        Pickers choices = new Pickers(app, workspace);
        Region pickers = SpreadBar.group(choices.buttons().toArray(Node[]::new));
        HBox tools = Controls.row(
                values.awkwardValues(), undoButtons(workspace), Controls.orIcon(Feather.EYE, menus.view(jumps::items)));
        choices.room()
                .bind(view.widthProperty()
                        .subtract(tools.widthProperty())
                        .subtract(settings.textScale().multiply(BAR_MARGINS)));
        actions = List.of(Controls.orIcon(Feather.FOLDER, fileMenu.button()), new ExportMenu(app, player).button());

        Controls.addStyles(view, PlaygroundScreen.class, "playground.css");
        view.setFitToHeight(true);
        rows.setMinWidth(0);
        rows.getChildren()
                .addAll(
                        Controls.styled(new SpreadBar(pickers, tools), "pickers"),
                        middle,
                        new JobBar(workspace.job()),
                        Controls.styled(
                                new VBox(new CaptionView(settings, captionWithWelcome(player), captionSize())),
                                "caption-box"),
                        new TimelineView(settings, player, workspace.disagreements()),
                        Controls.styled(new SpreadBar(values.row(), new Transport(player), menus.pace()), "shaded"));
        view.addEventFilter(KeyEvent.KEY_TYPED, values::catchTyping);

        shortcuts.addAll(Transport.shortcuts(player));
        shortcuts.addAll(values.shortcuts());
        shortcuts.add(Shortcut.of(TEXT.get("undo"), workspace::undo, "Shortcut+Z"));
        shortcuts.add(Shortcut.of(TEXT.get("redo"), workspace::redo, "Shortcut+Y", "Shortcut+Shift+Z"));
        shortcuts.addAll(jumps.shortcuts());
        shortcuts.addAll(menus.shortcuts());
        shortcuts.addAll(fileMenu.shortcuts());
        arrangePanel();
    }

    public Workspace workspace() {
        return workspace;
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public List<Node> actions() {
        return actions;
    }

    @Override
    public List<Shortcut> shortcuts() {
        return shortcuts;
    }

    @Override
    public Optional<Region> noticeArea() {
        return Optional.of(stage);
    }

    @Override
    public ObservableValue<String> document() {
        return fileMenu.document();
    }

    @Override
    public void hidden() {
        workspace.player().pause();
    }

    @Override
    public void open(Path file) {
        fileMenu.open(file);
    }

    @Override
    public boolean presents() {
        return true;
    }

    @Override
    public Optional<Talk> talk() {
        Player player = workspace.player();
        player.pause();
        Playback run = workspace.playback();
        ViewOptions view = player.options().get().following(player.lane().get());
        return Optional.of(Talk.of(run, player.position(), view, ending -> {
            player.seek(ending.position());
            player.options().set(ending.options());
            player.lane().set(ending.options().lane());
            SharedChoices.recallSpeed(settings, player);
            if (!ending.bookmarks().equals(run.scenario().bookmarks())) {
                workspace.change(old -> old.withBookmarks(ending.bookmarks()));
            }
        }));
    }

    @Override
    public void close() {
        workspace.close();
        autosave.close();
    }

    /** Larger than other text, as far as the window has room for two such lines. */
    private DoubleBinding captionSize() {
        return Bindings.createDoubleBinding(
                () -> Math.max(settings.em(), Math.min(Math.max(18, view.getHeight() / 44), view.getWidth() / 50)),
                settings.textScale(),
                view.widthProperty(),
                view.heightProperty());
    }

    /** At the start there is nothing to explain yet, so it names the scenario and says how to begin. */
    private static ObservableValue<String> captionWithWelcome(Player player) {
        return Bindings.createStringBinding(
                () -> {
                    Playback run = player.frame().get().playback();
                    if (!player.frame().get().position().equals(Position.START)) {
                        return player.caption().get();
                    }
                    String title = run.scenario().title();
                    return (title.isBlank() ? "" : title + (title.matches(".*[.?!]") ? " " : ". "))
                            + TEXT.get(run.operations().count() == 0 ? "welcome.empty" : "welcome");
                },
                player.frame(),
                player.caption());
    }

    private static HBox undoButtons(Workspace workspace) {
        Button undo = Controls.iconButton("undo", Feather.CORNER_UP_LEFT, TEXT.get("undo"), workspace::undo);
        Button redo = Controls.iconButton("redo", Feather.CORNER_UP_RIGHT, TEXT.get("redo"), workspace::redo);
        undo.disableProperty().bind(workspace.revision().map(unused -> !workspace.canUndo()));
        Controls.showWhen(redo, workspace.revision().map(unused -> workspace.canRedo()));
        return Controls.row(redo, undo);
    }

    private void arrangePanel() {
        middle.setMinHeight(LEAST_STAGE_HEIGHT);
        middle.setPrefHeight(0);
        middle.getItems().setAll(stage, panel);
        SplitPane.setResizableWithParent(panel, false);
        panelOpen.addListener((property, old, open) -> {
            middle.getItems().setAll(open ? List.of(stage, panel) : List.of(stage));
            placeDivider();
        });
        view.widthProperty().addListener((property, old, now) -> fold(old.doubleValue() / settings.em()));
        settings.onTextScale(
                view,
                (property, old, now) -> fold(view.getWidth() / settings.em() * now.doubleValue() / old.doubleValue()));
        panel.wantedWidth().addListener((property, old, now) -> placeDivider());
        middle.widthProperty().addListener((property, old, now) -> Platform.runLater(this::placeDivider));
    }

    /** Folds or unfolds the panel when the width crosses the line, and otherwise leaves the user's choice alone. */
    private void fold(double emsBefore) {
        boolean roomy = view.getWidth() / settings.em() >= ROOM_FOR_PANEL;
        if (emsBefore == 0 || roomy != (emsBefore >= ROOM_FOR_PANEL)) {
            panelOpen.set(roomy);
        }
        placeDivider();
    }

    private void placeDivider() {
        if (view.getWidth() > 0) {
            double share = panel.wantedWidth().get() / view.getWidth();
            middle.setDividerPositions(1 - Math.max(LEAST_PANEL_SHARE, Math.min(LARGEST_PANEL_SHARE, share)));
        }
    }
}
