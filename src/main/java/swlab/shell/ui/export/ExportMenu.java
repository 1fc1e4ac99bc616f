package swlab.shell.ui.export;

import java.util.List;
import java.util.Map;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.playback.Playback;
import swlab.engine.text.Messages;
import swlab.feature.export.ExportSettings;
import swlab.feature.export.Format;
import swlab.feature.export.OperationRange;
import swlab.feature.export.Size;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.player.Player;

/** The top bar's menu of exports. */
public final class ExportMenu {
    private static final Messages TEXT = Messages.of(ExportMenu.class);
    private static final Size COPIED = new Size(1920, 1080);

    private final App app;
    private final Player player;
    private final Job copying;

    public ExportMenu(App app, Player player) {
        this.app = app;
        this.player = player;
        this.copying = new Job(app);
    }

    public MenuButton button() {
        return Controls.orIcon(Feather.SHARE, Controls.menu("export", TEXT.get("export"), this::items));
    }

    private List<MenuItem> items() {
        return List.of(
                Controls.item(TEXT.get("copy"), this::copy),
                item("picture", Format.PNG, Format.SVG),
                new SeparatorMenuItem(),
                item("slides", Format.PDF),
                item("frames", Format.PNG_FRAMES, Format.SVG_FRAMES),
                item("animation", Format.GIF),
                item("page", Format.HTML),
                new SeparatorMenuItem(),
                item("table", Format.CSV, Format.MARKDOWN, Format.LATEX),
                item("worksheet", Format.WORKSHEET_PDF, Format.WORKSHEET_LATEX));
    }

    private MenuItem item(String kind, Format... formats) {
        return Controls.item(TEXT.get(kind) + "…", () -> {
            player.pause();
            Playback playback = player.playback().get();
            ExportForm form = new ExportForm(
                    List.of(formats), asOnScreen(), playback.operations().count());
            new ExportSheet(app, playback, form).show(TEXT.get(kind), TEXT.get(kind + ".about"));
        });
    }

    private void copy() {
        Playback playback = player.playback().get();
        ExportSettings settings = asOnScreen().withSize(COPIED);
        copying.start(TEXT.get("copy"), progress -> ExportSheet.image(playback, settings, false, 1), image -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
            app.tell(TEXT.get("copied"));
        });
    }

    private ExportSettings asOnScreen() {
        return new ExportSettings(
                app.settings().palette().get(),
                player.options().get().withHideResult(false).withTextScale(1),
                Size.DEFAULT,
                player.position(),
                new OperationRange(
                        1,
                        player.playback().get().operations().count(),
                        player.byLine().get()),
                player.lane().get(),
                1);
    }
}
