#include "gpu/vulkan/objects.hpp"

namespace cantrip::gpu {
namespace {

using ShaderModule = Owned<VkShaderModule, vkDestroyShaderModule>;

/// The stages of one pipeline, while it is being compiled.
class Stages {
 public:
  Stages(SharedContext context, std::vector<uint> constants, bool probes = false)
      : context_(std::move(context)), values_(std::move(constants)) {
    for (uint index = 0; index < values_.size(); ++index) {
      entries_.push_back({index, index * uint{sizeof(uint)}, sizeof(uint)});
    }
    if (probes) {
      const auto offset = static_cast<uint>(values_.size() * sizeof(uint));
      entries_.push_back({probe_constant_id, offset, sizeof(uint)});
      values_.push_back(VK_TRUE);
    }
    specialisation_ = {static_cast<uint>(entries_.size()), entries_.data(),
                       values_.size() * sizeof(uint), values_.data()};
  }

  void add(const ShaderCode& code, VkShaderStageFlagBits stage) {
    const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                        .codeSize = code.word_count * sizeof(uint),
                                        .pCode = code.words};
    modules_.push_back(ShaderModule::make(context_, vkCreateShaderModule, info, "load a shader"));
    infos_.push_back({.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                      .stage = stage,
                      .module = modules_.back().get(),
                      .pName = "main",
                      .pSpecializationInfo = &specialisation_});
  }

  std::span<const VkPipelineShaderStageCreateInfo> infos() const { return infos_; }

 private:
  SharedContext context_;
  std::vector<uint> values_;  ///< Of `entries_`.
  std::vector<VkSpecializationMapEntry> entries_;
  VkSpecializationInfo specialisation_{};
  std::vector<ShaderModule> modules_;
  std::vector<VkPipelineShaderStageCreateInfo> infos_;
};

/// A pipeline that has its layouts, and lacks only its description and the VkPipeline.
Pipeline lay_out(const SharedContext& context, const ShaderInterface& layout,
                 VkPipelineBindPoint bind_point, VkShaderStageFlags stages) {
  std::vector<VkDescriptorSetLayoutBinding> bindings;
  for (uint index = 0; index < layout.slots.size(); ++index) {
    if (layout.slots[index].kind != SlotKind::unused) {
      bindings.push_back({index, descriptor_type(layout.slots[index].kind), 1, stages, nullptr});
    }
  }
  auto object = std::make_shared<PipelineObject>();
  object->context = context;
  object->bind_point = bind_point;
  object->stages = stages;

  const VkDescriptorSetLayoutCreateInfo set{
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
      .flags = VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR,
      .bindingCount = static_cast<uint>(bindings.size()),
      .pBindings = bindings.data()};
  object->set_layout = decltype(object->set_layout)::make(context, vkCreateDescriptorSetLayout, set,
                                                          "lay out a shader's bindings");
  const VkPushConstantRange push{stages, 0, max_push_bytes};
  const VkPipelineLayoutCreateInfo whole{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                         .setLayoutCount = 1,
                                         .pSetLayouts = object->set_layout.address(),
                                         .pushConstantRangeCount = 1,
                                         .pPushConstantRanges = &push};
  object->layout =
      decltype(object->layout)::make(context, vkCreatePipelineLayout, whole, "lay out a pipeline");
  return {layout, std::move(object)};
}

VkPipelineColorBlendAttachmentState blend_state(const RasterDesc& desc) {
  const VkColorComponentFlags alpha = desc.writes_alpha ? VK_COLOR_COMPONENT_A_BIT : 0;
  return {.blendEnable = static_cast<VkBool32>(desc.blend == Blend::premultiplied),
          .srcColorBlendFactor = VK_BLEND_FACTOR_ONE,
          .dstColorBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
          .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
          .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
          .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                            VK_COLOR_COMPONENT_B_BIT | alpha};
}

std::vector<VkVertexInputAttributeDescription> vertex_attributes(const RasterDesc& desc) {
  std::vector<VkVertexInputAttributeDescription> attributes;
  for (const VertexAttribute& attribute : desc.attributes) {
    const auto location = static_cast<uint>(attributes.size());
    attributes.push_back({location, 0, vulkan_format(attribute.format), attribute.offset});
  }
  return attributes;
}

// What every raster pipeline has in common.
constexpr VkPipelineInputAssemblyStateCreateInfo triangle_list{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
    .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
constexpr VkPipelineViewportStateCreateInfo one_viewport{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
    .viewportCount = 1,
    .scissorCount = 1};
constexpr VkPipelineMultisampleStateCreateInfo one_sample{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
    .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
constexpr std::array per_draw_states{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR,
                                     VK_DYNAMIC_STATE_CULL_MODE};
constexpr VkPipelineDynamicStateCreateInfo per_draw{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
    .dynamicStateCount = per_draw_states.size(),
    .pDynamicStates = per_draw_states.data()};

VkPipeline compile(const PipelineObject& pipeline, const ComputeDesc& desc) {
  const SharedContext& context = pipeline.context;
  Stages stages(context, desc.constants, pipeline.is_debug_variant);
  stages.add(desc.code, VK_SHADER_STAGE_COMPUTE_BIT);
  const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                         .stage = stages.infos()[0],
                                         .layout = pipeline.layout.get()};
  VkPipeline handle = VK_NULL_HANDLE;
  check(vkCreateComputePipelines(context->device, VK_NULL_HANDLE, 1, &info, nullptr, &handle),
        "compile a compute shader");
  return handle;
}

VkPipeline compile(const PipelineObject& pipeline, const RasterDesc& desc) {
  const SharedContext& context = pipeline.context;
  Stages stages(context, desc.constants);
  stages.add(desc.vertex, VK_SHADER_STAGE_VERTEX_BIT);
  if (desc.fragment.words != nullptr) {
    stages.add(desc.fragment, VK_SHADER_STAGE_FRAGMENT_BIT);
  }

  const auto attributes = vertex_attributes(desc);
  const VkVertexInputBindingDescription stream{0, desc.vertex_stride, VK_VERTEX_INPUT_RATE_VERTEX};
  const VkPipelineVertexInputStateCreateInfo input{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
      .vertexBindingDescriptionCount = attributes.empty() ? 0U : 1U,
      .pVertexBindingDescriptions = &stream,
      .vertexAttributeDescriptionCount = static_cast<uint>(attributes.size()),
      .pVertexAttributeDescriptions = attributes.data()};
  const VkPipelineRasterizationStateCreateInfo rasteriser{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
      .depthClampEnable = static_cast<VkBool32>(desc.clamp_depth),
      .polygonMode = pipeline.is_debug_variant ? VK_POLYGON_MODE_LINE : VK_POLYGON_MODE_FILL,
      .frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE,
      .lineWidth = 1.0F};
  const VkPipelineDepthStencilStateCreateInfo depth{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
      .depthTestEnable = static_cast<VkBool32>(desc.depth != DepthMode::none),
      .depthWriteEnable = static_cast<VkBool32>(desc.depth == DepthMode::test_and_write ||
                                                desc.depth == DepthMode::write),
      .depthCompareOp =
          desc.depth == DepthMode::write ? VK_COMPARE_OP_ALWAYS : VK_COMPARE_OP_GREATER_OR_EQUAL};

  std::vector<VkFormat> formats(desc.color_formats.size());
  std::ranges::transform(desc.color_formats, formats.begin(), vulkan_format);
  const std::vector blends(formats.size(), blend_state(desc));
  const VkPipelineColorBlendStateCreateInfo blend{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
      .attachmentCount = static_cast<uint>(blends.size()),
      .pAttachments = blends.data()};
  const VkPipelineRenderingCreateInfo targets{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
      .colorAttachmentCount = static_cast<uint>(formats.size()),
      .pColorAttachmentFormats = formats.data(),
      .depthAttachmentFormat =
          vulkan_format(desc.depth == DepthMode::none ? Format::none : desc.depth_format)};

  const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                          .pNext = &targets,
                                          .stageCount = static_cast<uint>(stages.infos().size()),
                                          .pStages = stages.infos().data(),
                                          .pVertexInputState = &input,
                                          .pInputAssemblyState = &triangle_list,
                                          .pViewportState = &one_viewport,
                                          .pRasterizationState = &rasteriser,
                                          .pMultisampleState = &one_sample,
                                          .pDepthStencilState = &depth,
                                          .pColorBlendState = &blend,
                                          .pDynamicState = &per_draw,
                                          .layout = pipeline.layout.get()};
  VkPipeline handle = VK_NULL_HANDLE;
  check(vkCreateGraphicsPipelines(context->device, VK_NULL_HANDLE, 1, &info, nullptr, &handle),
        "compile a raster pipeline");
  return handle;
}

}  // namespace

VkDescriptorType descriptor_type(SlotKind kind) {
  switch (kind) {
    case SlotKind::storage_buffer:
      return VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    case SlotKind::texel_buffer:
      return VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
    case SlotKind::sampled_image:
      return VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
    case SlotKind::storage_image:
      return VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
    default:
      return VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
  }
}

VkPipeline PipelineObject::compiled() {
  if (!pipeline_) {
    pipeline_ = {context, std::visit([&](const auto& each) { return compile(*this, each); }, desc)};
  }
  return pipeline_.get();
}

Pipeline make_compute_pipeline(const SharedContext& context, const ComputeDesc& desc) {
  ShaderInterface layout;
  reflect(desc.code, desc.constants, layout);
  Pipeline pipeline =
      lay_out(context, layout, VK_PIPELINE_BIND_POINT_COMPUTE, VK_SHADER_STAGE_COMPUTE_BIT);
  pipeline.object->desc = desc;
  return pipeline;
}

Pipeline make_raster_pipeline(const SharedContext& context, const RasterDesc& desc) {
  ShaderInterface layout;
  reflect(desc.vertex, desc.constants, layout);
  VkShaderStageFlags stages = VK_SHADER_STAGE_VERTEX_BIT;
  if (desc.fragment.words != nullptr) {
    reflect(desc.fragment, desc.constants, layout);
    stages |= VK_SHADER_STAGE_FRAGMENT_BIT;
  }
  Pipeline pipeline = lay_out(context, layout, VK_PIPELINE_BIND_POINT_GRAPHICS, stages);
  pipeline.object->desc = desc;
  return pipeline;
}

Pipeline make_debug_variant(const PipelineObject& original) {
  Pipeline variant;
  if (const auto* kernel = std::get_if<ComputeDesc>(&original.desc)) {
    variant = make_compute_pipeline(original.context, *kernel);
  } else {
    RasterDesc edges = std::get<RasterDesc>(original.desc);
    edges.fragment = {};
    edges.color_formats.clear();
    edges.depth = DepthMode::test_and_write;
    variant = make_raster_pipeline(original.context, edges);
  }
  variant.object->is_debug_variant = true;
  return variant;
}

}  // namespace cantrip::gpu
