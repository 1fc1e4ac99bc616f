package swlab.shell.ui.bench;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import swlab.engine.text.Messages;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Published;
import swlab.feature.bench.chart.Figure;
import swlab.feature.bench.chart.View;
import swlab.feature.bench.subject.Identified;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Tabs;

/** The tabs of the charts, and the menus that pick a type, a window and a spike within one. */
final class ChartBar {
    private static final Messages TEXT = Messages.of(ChartBar.class);
    private static final String TABLE = "table";
    private static final int SPIKES_LISTED = 12;

    private final BenchModel model;
    private final Consumer<Figure.Target> open;
    private final Tabs<String> tabs = new Tabs<>(this::show);
    private final MenuButton type = Controls.menu("bench-show-type", "", this::types);
    private final MenuButton window = Controls.menu("bench-show-window", "", this::windows);
    private final MenuButton spikes = Controls.menu("bench-spikes", TEXT.get("spikes"), this::spikes);
    private final FlowPane flowing = Controls.styled(new FlowPane(), "tabs", "view-tabs");

    ChartBar(BenchModel model, Consumer<Figure.Target> open) {
        this.model = model;
        this.open = open;
        for (View view : View.values()) {
            tabs.add(view.id(), "bench-view-" + view.id(), view.title());
        }
        tabs.add(TABLE, "bench-view-table", TEXT.get("table"));
        // At large text sizes the tabs need a second line, which a row would not give them.
        flowing.getChildren().setAll(List.copyOf(tabs.getChildren()));
        flowing.getChildren().add(Controls.styled(Controls.row(type, window, spikes), "pickers"));
        Controls.explained(type, TEXT.get("show.type"));
        Controls.explained(window, TEXT.get("show.window"));
        Controls.explained(spikes, TEXT.get("spikes.help"));
    }

    Region view() {
        return flowing;
    }

    void update() {
        Figure figure = model.figure();
        Plan plan = model.plan();
        boolean chart = !model.showsTable();
        tabs.mark(chart ? figure.view().id() : TABLE);
        type.setText(figure.type().title());
        window.setText(windowTitle(figure.window()));
        reveal(flowing.getChildren().get(0), !Published.of(plan.preset()).isEmpty());
        reveal(type, chart && figure.view().showsOneType() && plan.types().size() > 1);
        reveal(window, chart && figure.view().showsOneWindow() && plan.windows().size() > 1);
        reveal(
                spikes,
                chart && figure.view() == View.LATENCY && !figure.targets().isEmpty());
    }

    static void reveal(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    private void show(String id) {
        if (id.equals(TABLE)) {
            model.showTable();
        } else {
            model.show(Identified.parse("chart", View.values(), id));
        }
    }

    private List<MenuItem> types() {
        Figure figure = model.figure();
        return model.plan().types().stream()
                .map(each ->
                        Controls.choice(each.title(), each == figure.type(), () -> model.focus(each, figure.window())))
                .toList();
    }

    private List<MenuItem> windows() {
        Figure figure = model.figure();
        return model.plan().windows().stream()
                .map(each -> Controls.choice(
                        windowTitle(each), each == figure.window(), () -> model.focus(figure.type(), each)))
                .toList();
    }

    private List<MenuItem> spikes() {
        return model.figure().targets().stream()
                .limit(SPIKES_LISTED)
                .map(target -> Controls.item(target.describe(), () -> open.accept(target)))
                .toList();
    }

    private static String windowTitle(int size) {
        return TEXT.get("window", Messages.count(size));
    }
}
