package swlab.shell.ui.playground;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Playback;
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
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.SharedChoices;
import swlab.shell.ui.player.StageSwitch;
import swlab.shell.ui.player.StageView;
import swlab.shell.ui.player.TimelineView;
import swlab.shell.ui.player.Transport;
import swlab.shell.ui.player.Workspace;

/** Puts the playground together: toolbar, stage and side panel, caption, timeline and controls. */
public final class PlaygroundScreen implements Screen {
    /** In ems. In a narrower window, 1e20 and NaN must be typed. */
    private static final double ROOM_FOR_AWKWARD_VALUES = 70;

    private final Settings settings;
    private final Autosave autosave;
    private final Workspace workspace;
    private final FileMenu fileMenu;
    private final StageView stage;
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
        stage = new StageView(settings, player);
        SidePanel panel = new SidePanel(app, workspace);
        StageAndPanel middle = Controls.growing(new StageAndPanel(settings, player, stage, panel));
        ViewMemory.keep(settings, player, middle.panelOpen().and(panel.showsCost()));
        ValueControls values = new ValueControls(app, workspace);
        ViewMenus menus = new ViewMenus(settings, player, middle.panelOpen());
        Jumps jumps = new Jumps(app, workspace);
        actions = List.of(Controls.orIcon(Feather.FOLDER, fileMenu.button()), new ExportMenu(app, player).button());

        Controls.addStyles(view, PlaygroundScreen.class, "playground.css");
        view.setFitToHeight(true);
        rows.setMinWidth(0);
        rows.getChildren()
                .addAll(
                        new Toolbar(app, workspace, menus.view(jumps::items)),
                        middle,
                        underStage(values, middle.panelOpen()),
                        new JobBar(workspace.job()),
                        new CaptionBar(app, player, view),
                        new TimelineView(settings, player, workspace.disagreements()),
                        Controls.styled(new SpreadBar(values.row(), new Transport(player), menus.pace()), "shaded"));
        view.addEventFilter(KeyEvent.KEY_TYPED, values::catchTyping);

        shortcuts.addAll(Transport.shortcuts(player));
        shortcuts.addAll(values.shortcuts());
        shortcuts.addAll(jumps.shortcuts());
        shortcuts.addAll(menus.shortcuts());
        shortcuts.addAll(fileMenu.shortcuts());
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

    /** It takes no room unless a chart is on the stage, or the run is about rounding. */
    private HBox underStage(ValueControls values, BooleanProperty panelOpen) {
        StageSwitch charts = Controls.growing(new StageSwitch(workspace));
        Messages text = Messages.of(PlaygroundScreen.class);
        Button panel =
                Controls.button("side-panel-toggle", text.get("view.panel"), () -> panelOpen.set(!panelOpen.get()));
        Controls.explained(Controls.orIcon(Feather.SIDEBAR, panel), text.get("view.panel.help"));
        Controls.showWhen(panel, charts.visibleProperty());
        HBox awkward = values.awkwardValues(Bindings.createBooleanBinding(
                () -> view.getWidth() / settings.em() > ROOM_FOR_AWKWARD_VALUES,
                view.widthProperty(),
                settings.textScale()));
        return Controls.styled(new HBox(charts, awkward, panel), "under-stage");
    }
}
