#pragma once

#include <vector>

#include "assets/model.hpp"

/// What a character's clips and nodes are for, told from their names.
/// A single result is an index, or no_index if nothing fits.
namespace cantrip {

int find_idle_clip(const Model& model);

/// A run if there is no walk.
int find_walk_clip(const Model& model);

/// A stance for being carried through the air.
int find_ride_clip(const Model& model);

/// The best first: spells, then throws, shots and attacks. Never a death or a still pose.
std::vector<int> find_cast_clips(const Model& model);

enum class Side { left, right };

/// The node that a spell leaves from: a slot for props, a hand, or else the end of the arm.
int find_hand(const Model& model, Side side);

/// Where the upper body begins: the lowest part of the spine that carries `hand`.
int find_waist(const Model& model, int hand);

/// The joints of all skins, in the order of Model::nodes. With no skin, every named node.
std::vector<int> joint_nodes(const Model& model);

}  // namespace cantrip
