#include "courtyard.hpp"

#include <array>

#include <glm/gtc/matrix_transform.hpp>

namespace {

using glm::vec3;
#include "world.h"

constexpr float vertical_fov = 0.72F;
constexpr float near_distance = 0.2F;
constexpr float far_distance = 300.0F;

constexpr uint32_t vertex_code[] = {
#include "courtyard.vert.inc"
};
constexpr uint32_t fragment_code[] = {
#include "courtyard.frag.inc"
};

VkPipelineShaderStageCreateInfo make_stage(Engine& engine, VkShaderStageFlagBits stage,
                                           std::span<const uint32_t> code) {
  const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                      .codeSize = code.size_bytes(),
                                      .pCode = code.data()};
  VkShaderModule shader = VK_NULL_HANDLE;
  must(vkCreateShaderModule(engine.gpu.device, &info, nullptr, &shader));
  engine.own(shader, vkDestroyShaderModule);
  return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
          .stage = stage,
          .module = shader,
          .pName = "main"};
}

VkPipeline make_pipeline(Engine& engine, VkPipelineLayout layout) {
  const std::array stages{make_stage(engine, VK_SHADER_STAGE_VERTEX_BIT, vertex_code),
                          make_stage(engine, VK_SHADER_STAGE_FRAGMENT_BIT, fragment_code)};
  const VkPipelineVertexInputStateCreateInfo vertices{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
  const VkPipelineInputAssemblyStateCreateInfo triangles{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
      .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
  const VkRect2D area{.extent = engine.target.size};
  const VkViewport whole{.width = static_cast<float>(area.extent.width),
                         .height = static_cast<float>(area.extent.height),
                         .maxDepth = 1.0F};
  const VkPipelineViewportStateCreateInfo viewport{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
      .viewportCount = 1,
      .pViewports = &whole,
      .scissorCount = 1,
      .pScissors = &area};
  const VkPipelineRasterizationStateCreateInfo raster{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
      .cullMode = VK_CULL_MODE_BACK_BIT,
      .lineWidth = 1.0F};
  const VkPipelineMultisampleStateCreateInfo samples{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
      .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
  const VkPipelineDepthStencilStateCreateInfo depth{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
      .depthTestEnable = VK_TRUE,
      .depthWriteEnable = VK_TRUE,
      .depthCompareOp = VK_COMPARE_OP_LESS};
  const VkPipelineColorBlendAttachmentState opaque{.colorWriteMask = VK_COLOR_COMPONENT_R_BIT |
                                                                     VK_COLOR_COMPONENT_G_BIT |
                                                                     VK_COLOR_COMPONENT_B_BIT};
  const VkPipelineColorBlendStateCreateInfo blend{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
      .attachmentCount = 1,
      .pAttachments = &opaque};
  const VkPipelineRenderingCreateInfo formats{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
      .colorAttachmentCount = 1,
      .pColorAttachmentFormats = &Engine::color_format,
      .depthAttachmentFormat = Engine::depth_format};
  const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                          .pNext = &formats,
                                          .stageCount = stages.size(),
                                          .pStages = stages.data(),
                                          .pVertexInputState = &vertices,
                                          .pInputAssemblyState = &triangles,
                                          .pViewportState = &viewport,
                                          .pRasterizationState = &raster,
                                          .pMultisampleState = &samples,
                                          .pDepthStencilState = &depth,
                                          .pColorBlendState = &blend,
                                          .layout = layout};
  VkPipeline pipeline = VK_NULL_HANDLE;
  must(vkCreateGraphicsPipelines(engine.gpu.device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
  engine.own(pipeline, vkDestroyPipeline);
  return pipeline;
}

}  // namespace

Courtyard::Courtyard(Engine& engine) {
  const VkPushConstantRange matrix{VK_SHADER_STAGE_VERTEX_BIT, 0, sizeof(glm::mat4)};
  const VkPipelineLayoutCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                        .pushConstantRangeCount = 1,
                                        .pPushConstantRanges = &matrix};
  must(vkCreatePipelineLayout(engine.gpu.device, &info, nullptr, &layout_));
  engine.own(layout_, vkDestroyPipelineLayout);
  pipeline_ = make_pipeline(engine, layout_);
}

cantrip::HostView Courtyard::view() {
  return {.camera = {cantrip::look_at(eye, looked_at), vertical_fov, near_distance},
          .depth = {.reversed = false, .far_distance = far_distance},
          .lighting = {.toward_sun = toward_sun,
                       .sun = sun_light,
                       .sky = sky_light,
                       .ground = ground_light,
                       .fog_color = fog_color,
                       .fog_distance = fog_distance}};
}

void Courtyard::draw(VkCommandBuffer commands, const cantrip::HostTarget& target) const {
  const auto cleared = [](const cantrip::HostImage& image, VkClearValue value) {
    return VkRenderingAttachmentInfo{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                     .imageView = image.view,
                                     .imageLayout = image.layout,
                                     .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                     .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                                     .clearValue = value};
  };
  const auto color = cleared(target.color, {.color = {{fog_color.r, fog_color.g, fog_color.b}}});
  const auto depth = cleared(target.depth, {.depthStencil = {.depth = 1.0F}});
  const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                             .renderArea = {.extent = target.size},
                             .layerCount = 1,
                             .colorAttachmentCount = 1,
                             .pColorAttachments = &color,
                             .pDepthAttachment = &depth};

  const float aspect =
      static_cast<float>(target.size.width) / static_cast<float>(target.size.height);
  glm::mat4 clip_from_view =
      glm::perspectiveRH_ZO(vertical_fov, aspect, near_distance, far_distance);
  clip_from_view[1][1] *= -1.0F;  // Vulkan's y runs down the picture.
  const glm::mat4 clip_from_world = clip_from_view * glm::lookAtRH(eye, looked_at, {0, 1, 0});

  vkCmdBeginRendering(commands, &info);
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline_);
  vkCmdPushConstants(commands, layout_, VK_SHADER_STAGE_VERTEX_BIT, 0, sizeof(clip_from_world),
                     &clip_from_world);
  vkCmdDraw(commands, 36, block_count, 0, 0);
  vkCmdEndRendering(commands);
}
