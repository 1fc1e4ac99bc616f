package swlab.shell.ui.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.playback.Playable;
import swlab.engine.playback.Playback;
import swlab.engine.text.Messages;
import swlab.feature.export.ExportSettings;
import swlab.feature.export.Format;
import swlab.feature.export.OperationRange;
import swlab.feature.export.Size;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.player.Stepper;

/** The top bar's menu of exports. */
public final class ExportMenu {
    private static final Messages TEXT = Messages.of(ExportMenu.class);
    private static final Size COPIED = new Size(1920, 1080);

    private final App app;
    private final Stepper<?> player;
    private final Job copying;

    public ExportMenu(App app, Stepper<?> player) {
        this.app = app;
        this.player = player;
        this.copying = new Job(app);
    }

    public MenuButton button() {
        return button(this::items);
    }

    /** For a screen whose run comes later. */
    public static MenuButton button(Supplier<List<MenuItem>> items) {
        return Controls.orIcon(Feather.SHARE, Controls.menu("export", TEXT.get("export"), items));
    }

    /** Only a scenario has a table and a worksheet. */
    public List<MenuItem> items() {
        List<MenuItem> items = new ArrayList<>(List.of(
                Controls.item(TEXT.get("copy"), this::copy),
                item("picture", Format.PNG, Format.SVG),
                new SeparatorMenuItem(),
                item("slides", Format.PDF),
                item("frames", Format.PNG_FRAMES, Format.SVG_FRAMES),
                item("animation", Format.GIF),
                item("page", Format.HTML)));
        if (player.playable().get() instanceof Playback) {
            items.addAll(List.of(
                    new SeparatorMenuItem(),
                    item("table", Format.CSV, Format.MARKDOWN, Format.LATEX),
                    item("worksheet", Format.WORKSHEET_PDF, Format.WORKSHEET_LATEX)));
        }
        return items;
    }

    private MenuItem item(String kind, Format... formats) {
        return Controls.item(TEXT.get(kind) + "…", () -> {
            player.pause();
            Playable<?> playback = player.playable().get();
            ExportForm form = new ExportForm(List.of(formats), asOnScreen(), playback);
            new ExportSheet(app, playback, form).show(TEXT.get(kind), TEXT.get(kind + ".about"));
        });
    }

    private void copy() {
        Playable<?> playback = player.playable().get();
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
                        1, player.playable().get().end().done(), player.byLine().get()),
                player.lane().get(),
                1);
    }
}
