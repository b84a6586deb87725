/// Nodes, weighted edges between them, and a weighted way out. Every node must lead out in the end.
#[derive(Default)]
pub struct Network {
    edges: Vec<Vec<(u32, u64)>>,
    leaks: Vec<u64>,
}

impl Network {
    /// Adds the next node. A target of `None` leads out. An edge back to the node itself is left out:
    /// it adds the same to both sides of the node's equation.
    pub fn add_node(&mut self, targets: impl Iterator<Item = (Option<usize>, u64)>) {
        let (mut edges, mut leak) = (Vec::new(), 0);
        for (target, weight) in targets {
            match target {
                None => leak += weight,
                Some(to) if to != self.nodes() => edges.push((to as u32, weight)),
                Some(_) => {}
            }
        }
        edges.shrink_to_fit();
        self.edges.push(edges);
        self.leaks.push(leak);
    }

    pub fn nodes(&self) -> usize {
        self.edges.len()
    }

    pub fn edges(&self, node: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.edges[node].iter().map(|&(to, weight)| (to as usize, weight))
    }

    pub fn leak(&self, node: usize) -> u64 {
        self.leaks[node]
    }

    pub fn leaving(&self, node: usize) -> u64 {
        self.leak(node) + self.edges(node).map(|(_, weight)| weight).sum::<u64>()
    }

    /// The nodes that a backward edge leads to, ascending.
    pub fn hubs(&self) -> Vec<usize> {
        let mut is_hub = vec![false; self.nodes()];
        for node in 0..self.nodes() {
            self.edges(node).filter(|&(to, _)| to < node).for_each(|(to, _)| is_hub[to] = true);
        }
        (0..self.nodes()).filter(|&node| is_hub[node]).collect()
    }
}
