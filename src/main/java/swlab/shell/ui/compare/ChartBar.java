package swlab.shell.ui.compare;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import swlab.engine.text.Messages;
import swlab.feature.bench.Contender;
import swlab.feature.bench.chart.Figure;
import swlab.feature.bench.chart.View;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Tabs;

/** The tabs of the charts, and the menu that opens an operation without a pointer. */
final class ChartBar {
    private static final Messages TEXT = Messages.of(ChartBar.class);
    private static final int SPIKES_LISTED = 12;

    private final CompareModel model;
    private final Consumer<Figure.Target> open;
    private final Tabs<View> tabs;
    private final Map<View, Node> buttons = new EnumMap<>(View.class);
    private final FlowPane flowing = Controls.styled(new FlowPane(), "tabs", "view-tabs");

    ChartBar(CompareModel model, Consumer<Figure.Target> open) {
        this.model = model;
        this.open = open;
        this.tabs = new Tabs<>(model::show);
        for (View view : EnumSet.complementOf(EnumSet.of(View.TABLE))) {
            tabs.add(view, "compare-view-" + view.id(), view.title());
            buttons.put(view, tabs.getChildren().get(buttons.size()));
        }
        // At large text sizes the tabs need a second line, which a row would not give them.
        flowing.getChildren().setAll(List.copyOf(buttons.values()));
        MenuButton watch = Controls.explained(
                Controls.menu("compare-watch", TEXT.get("watch"), this::targets), TEXT.get("watch.help"));
        flowing.getChildren().add(Controls.styled(Controls.row(watch), "pickers"));
    }

    Region view() {
        return flowing;
    }

    void update() {
        tabs.mark(model.figure().view());
        buttons.forEach((view, button) -> reveal(button, view.suits(model.results())));
    }

    static void reveal(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    private List<MenuItem> targets() {
        List<Figure.Target> figures = model.figure().with(View.TABLE).targets();
        List<MenuItem> items = new ArrayList<>();
        for (Contender contender : figures.stream()
                .map(target -> target.row().algorithm())
                .distinct()
                .toList()) {
            items.add(submenu(
                    contender.title(),
                    figures.stream().filter(target -> target.row().algorithm().equals(contender))));
        }
        items.add(submenu(
                TEXT.get("spikes"),
                model.figure().with(View.LATENCY).targets().stream().limit(SPIKES_LISTED)));
        return items;
    }

    private MenuItem submenu(String title, Stream<Figure.Target> targets) {
        return Controls.submenu(
                title,
                targets.map(target -> Controls.item(target.description(), () -> open.accept(target)))
                        .toList());
    }
}
