package swlab.shell.ui.data;

import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Tabs;

/** Tabs above pages, one of which shows. */
final class TabbedPages extends VBox {
    private final Tabs<Node> tabs = new Tabs<>(this::show);
    private final HBox bar = Controls.styled(Controls.row(tabs), "data-tabs");
    private final StackPane pages = new StackPane();

    TabbedPages() {
        getChildren().addAll(bar, Controls.growing(pages));
        pages.setMinSize(0, 0);
        setMinWidth(0);
    }

    TabbedPages add(String id, String title, Node page) {
        tabs.add(page, id, title);
        pages.getChildren().add(page);
        show(pages.getChildren().get(0));
        return this;
    }

    void besideTabs(Node... nodes) {
        bar.getChildren().addAll(nodes);
    }

    void show(Node page) {
        tabs.mark(page);
        pages.getChildren().forEach(each -> each.setVisible(each.equals(page)));
    }
}
