package swlab.shell.ui.playground;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import swlab.engine.text.Messages;
import swlab.shell.ui.cost.CostPanel;
import swlab.shell.ui.floats.ErrorPanel;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Tabs;
import swlab.shell.ui.player.Workspace;

/** The tabs beside the stage. Each is built when first chosen, and asks for the width that suits it. */
final class SidePanel extends VBox {
    private static final double USUAL_EMS = 24;
    private static final double JAVA_EMS = 38;
    private static final int MANY_OPERATIONS = 10_000;

    enum Page {
        CODE,
        TABLE,
        COST,
        ERROR;

        String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final App app;
    private final Workspace workspace;
    private final Tabs<Page> tabs = new Tabs<>(this::choose);
    private final Map<Page, Region> pages = new EnumMap<>(Page.class);
    private final DoubleProperty wantedWidth = new SimpleDoubleProperty();
    private final ObjectProperty<String> chosenId;
    private Page page = Page.CODE;

    SidePanel(App app, Workspace workspace) {
        this.app = app;
        this.workspace = workspace;
        setId("side-panel");
        setMinSize(0, 0);
        Messages text = Messages.of(SidePanel.class);
        for (Page each : Page.values()) {
            String key = "panel." + each.id();
            Controls.explained(tabs.add(each, "panel-" + each.id(), text.get(key)), text.get(key + ".help"));
        }
        chosenId = app.settings()
                .choice("view.page", Stream.of(Page.values()).map(Page::id).toList());
        app.settings().onTextScale(this, (property, old, now) -> measure());
        workspace.player().playback().addListener((property, old, now) -> {
            // A hidden page would keep the old run in memory until it is chosen again.
            if (old.operations().count() > MANY_OPERATIONS) {
                pages.keySet().removeIf(each -> each != page && each != Page.CODE);
            }
        });
        choose(Page.valueOf(chosenId.get().toUpperCase(Locale.ROOT)));
    }

    boolean showsCode() {
        return page == Page.CODE;
    }

    BooleanBinding showsCost() {
        return chosenId.isEqualTo(Page.COST.id());
    }

    ReadOnlyDoubleProperty wantedWidth() {
        return wantedWidth;
    }

    void choose(Page chosen) {
        page = chosen;
        chosenId.set(chosen.id());
        tabs.mark(chosen);
        Region content = Controls.growing(pages.computeIfAbsent(chosen, this::build));
        content.setMinHeight(0);
        getChildren().setAll(tabs, content);
        measure();
    }

    private Region build(Page unbuilt) {
        return switch (unbuilt) {
            case CODE -> {
                CodePanel code = new CodePanel(app, workspace.player());
                code.wide().addListener((property, old, now) -> measure());
                yield code;
            }
            case TABLE -> {
                TablePanel table = new TablePanel(app, workspace.player());
                table.neededWidth().addListener((property, old, now) -> measure());
                yield table;
            }
            case COST -> new CostPanel(app, workspace);
            case ERROR -> new ErrorPanel(app, workspace);
        };
    }

    private void measure() {
        Region content = pages.get(page);
        double em = app.settings().em();
        double needed = content instanceof TablePanel table
                ? table.neededWidth().get()
                : content instanceof CodePanel code && code.wide().getValue() ? JAVA_EMS * em : 0;
        wantedWidth.set(Math.max(USUAL_EMS * em, needed));
    }
}
